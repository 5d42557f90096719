import { Type, type Static, type TProperties } from 'typebox';
import { createAjv } from '../../core/ajv';
import { defineForm, type Form, type FormDeclaration, type ObjectSchema } from '../../core/form';
import { defaultsOf } from '../../core/record';
import type { JsonSchema } from '../../core/schema';
import { checkSubmission, type Validator } from '../../core/validate';
import type { Body } from '../context';
import { serverFault } from '../faults';
import { fieldError, Refusal } from '../refusal';

const ajv = createAjv();

/** Ajv compiles each schema object once. */
export const validatorOf = (form: Form): Validator => ajv.compile(form.schema);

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
    if (stray !== undefined)
      throw new Refusal(400, serverFault('body.strayField', { name: stray.slice(0, 60) }));
    const { record, problems } = checkSubmission(form, validatorOf(form), {
      ...body,
      base: defaultsOf(form.fields),
      creating: true,
      inForm: false,
    });
    if (Object.keys(problems).length > 0) throw fieldError(problems);
    return record as Static<Schema>;
  }
  return { schema: form.schema, check };
}

export interface InputForm<Input> {
  schema: JsonSchema;
  check: (body: Body) => Input;
}

export const inputOf = <Fields extends TProperties>(fields: Fields) =>
  defineInput({ schema: Type.Object(fields) });

export const closedInputOf = <Fields extends TProperties>(fields: Fields) =>
  defineInput({ closed: true, schema: Type.Object(fields) });

export const OptionalText = (description?: string) => Type.Optional(Type.String({ description }));
