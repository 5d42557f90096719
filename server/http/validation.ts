import type { FastifyRequest } from 'fastify';
import type { Static } from 'typebox';
import { createAjv } from '../../core/ajv';
import { defineForm, type Form, type FormDeclaration, type ObjectSchema } from '../../core/form';
import { defaultsOf } from '../../core/record';
import { checkSubmission, type Validator } from '../../core/validate';
import { isObject } from '../../core/values';
import { readBody, type Body } from './body';
import { fieldError, HttpError } from './errors';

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

/**
 * The input of a bespoke call, read by the same rules as a resource's record. `closed` refuses
 * other fields, where a mistyped one would change what the call does.
 */
export function defineInput<const Schema extends ObjectSchema>({
  closed,
  ...declaration
}: FormDeclaration<Schema> & { closed?: boolean }) {
  const form = defineForm(declaration);
  const isStray = (name: string) => !form.fields.some((field) => field.name === name);
  function check(body: Body): Static<Schema> {
    const stray = closed ? Object.keys(body.input).find(isStray) : undefined;
    if (stray !== undefined) throw new HttpError(400, `There is no field "${stray.slice(0, 60)}"`);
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
