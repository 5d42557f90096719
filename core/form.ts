import type { Static, TSchema } from 'typebox';
import type { Said } from './faults/fault';
import { describeFields, findField, type Field, type FieldOptions } from './fields';
import type { JsonSchema } from './schema';
import type { Values } from './values';

export type ObjectSchema = TSchema & { properties: object };

export type NameOf<Schema extends ObjectSchema> = keyof Schema['properties'] & string;

type Paths<Properties> = {
  [Name in keyof Properties & string]:
    | Name
    | (Properties[Name] extends
        | { properties: infer Nested }
        | { items: { properties: infer Nested } }
        ? `${Name}.${Paths<Nested>}`
        : never);
}[keyof Properties & string];

export interface RuleContext {
  creating: boolean;
  /** True in the console's form, false in the API. */
  inForm: boolean;
}

/** Checks across fields. It sees only the values that passed the schema. */
export type Rule<Checked = Values> = (
  record: Partial<Checked>,
  context: RuleContext,
) => Partial<Record<string, Said>> | undefined;

export interface FormDeclaration<Schema extends ObjectSchema> {
  schema: Schema;
  fields?: NoInfer<Partial<Record<Paths<Schema['properties']>, FieldOptions<NameOf<Schema>>>>>;
  /** The tabs' order, where it is not that of their first fields. */
  tabs?: readonly string[];
  rules?: NoInfer<Rule<Static<Schema>>[]>;
}

/** Anything that a person fills in: a resource's record, or the body of a bespoke call. */
export interface Form {
  /** What Ajv checks: the declared schema with the limits that every field has. */
  schema: JsonSchema;
  fields: Field[];
  tabs: readonly string[];
  rules: Rule[];
}

// Short enough for an index entry on either database.
const DEFAULT_MAX_LENGTH = 500;
const MULTILINE_MAX_LENGTH = 10_000;

function boundedSchema({ kind, schema, editor, children }: Field): JsonSchema {
  if (kind === 'section') return objectSchema(schema, children);
  if (kind === 'rows') return { ...schema, items: objectSchema(schema.items ?? {}, children) };
  if (kind !== 'text' && kind !== 'password') return schema;
  const maxLength = editor === 'multiline' ? MULTILINE_MAX_LENGTH : DEFAULT_MAX_LENGTH;
  return { maxLength, ...schema };
}

const objectSchema = (schema: JsonSchema, fields: Field[]): JsonSchema => ({
  ...schema,
  properties: Object.fromEntries(fields.map((field) => [field.name, boundedSchema(field)])),
  required: fields.filter((field) => field.required && !field.readOnly).map(({ name }) => name),
});

export function defineForm<const Schema extends ObjectSchema>(
  declaration: FormDeclaration<Schema>,
): Form {
  const schema = declaration.schema as JsonSchema;
  const options = declaration.fields ?? {};
  const fields = describeFields(schema, options);
  const stray = Object.keys(options).find((path) => !findField(fields, path));
  if (stray) throw new Error(`"fields" names "${stray}", which is not in the schema`);
  const { tabs = [], rules = [] } = declaration;
  return { schema: objectSchema(schema, fields), fields, tabs, rules: rules as Rule[] };
}
