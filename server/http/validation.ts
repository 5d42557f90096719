import type { FastifyRequest } from 'fastify';
import type { Static } from 'typebox';
import { createAjv } from '../../core/ajv';
import { defineForm, type Form, type FormDeclaration, type ObjectSchema } from '../../core/form';
import { defaultsOf } from '../../core/record';
import { checkSubmission, type Validator } from '../../core/validate';
import { isObject } from '../../core/values';
import { readBody, type Body } from './body';
import { fieldError } from './errors';

const ajv = createAjv();

/** Ajv compiles each schema object once. */
export const validatorOf = (form: Form): Validator => ajv.compile(form.schema);

/** A query string as fields: `name[]` and `name` are the same parameter. */
export function queryOf({ query }: FastifyRequest): Body {
  const entries = Object.entries(isObject(query) ? query : {});
  return {
    input: Object.fromEntries(entries.map(([name, value]) => [name.replace(/\[\]$/, ''), value])),
    encoding: 'text',
  };
}

/** The input of a bespoke call, read by the same rules as a resource's record. */
export function defineInput<const Schema extends ObjectSchema>(
  declaration: FormDeclaration<Schema>,
) {
  const form = defineForm(declaration);
  function check(body: Body): Static<Schema> {
    const { record, problems } = checkSubmission(form, validatorOf(form), {
      ...body,
      base: defaultsOf(form.fields),
      creating: true,
      inForm: false,
    });
    if (Object.keys(problems).length > 0) throw fieldError(problems);
    return record as Static<Schema>;
  }
  return {
    schema: form.schema,
    check,
    fromBody: async (request: FastifyRequest) => check(await readBody(request)),
    fromQuery: (request: FastifyRequest) => check(queryOf(request)),
  };
}
