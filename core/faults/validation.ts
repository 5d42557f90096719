import type { Field } from '../fields';
import type { Key } from '../values';
import { ENGLISH_TEMPLATES, plain, type Fault, type Param } from './fault';

/** What validation says. The key of each is `validation.<code>`. */
export const VALIDATION_TEXTS = {
  required: 'The %{field} field is required',
  invalid: 'The %{field} field is invalid',
  fixed: 'The %{field} field cannot be changed after creation',
  text: 'The %{field} field must be text',
  characters: 'The %{field} field holds a character that cannot be stored',
  minLength: 'The %{field} field must be at least %{limit} characters',
  maxLength: 'The %{field} field may not be greater than %{limit} characters',
  format: 'The %{field} field format is invalid',
  email: 'The %{field} field must be a valid e-mail address',
  date: 'The %{field} field must be a date, such as 2026-03-01',
  dateTime: 'The %{field} field must be a date and time, such as 2026-03-01T14:30:00Z',
  number: 'The %{field} field must be a number',
  integer: 'The %{field} field must be a whole number',
  ambiguousNumber:
    'The %{field} field is ambiguous: use no thousands separator, and a point for decimals',
  tooManyDigits: 'The %{field} field has more digits than can be stored exactly',
  minimum: 'The %{field} field must be %{limit} or more',
  maximum: 'The %{field} field must be %{limit} or less',
  exclusiveMinimum: 'The %{field} field must be more than %{limit}',
  exclusiveMaximum: 'The %{field} field must be less than %{limit}',
  multipleOf: 'The %{field} field must be a multiple of %{limit}',
  decimals: 'The %{field} field may have at most %{limit} decimals in this currency',
  notFor: '"%{field}" does not apply to this record',
  noCurrency: 'The %{field} field needs a currency',
  boolean: 'The %{field} field must be true or false',
  choice: 'The %{field} field must be one of %{limit}',
  list: 'The %{field} field must be a list',
  minItems: 'The %{field} field must have at least %{limit} entries',
  maxItems: 'The %{field} field may not have more than %{limit} entries',
  uniqueItems: 'The %{field} field holds the same entry twice',
  object: 'The %{field} field must be a JSON object',
  json: 'The %{field} must be a valid json string',
  unsafeJson: 'The %{field} cannot be saved: %{limit}',
  image: 'The %{field} field must be an image (jpg, svg, jpeg, png, bmp, gif)',
  pictureHolder: 'The %{field} must be a JSON object to hold the path of the picture',
  imageCut: 'The %{field} is cut short. Save or download it again',
  imageScript: 'The %{field} holds a script, and cannot be used',
  imageBytes: 'The %{field} size must be at most %{limit} KB',
  imageSize: "The %{field}'s max size %{limit} (width x height).",
  imageRatio: "The %{field}'s min ratio %{limit}:1 (width:height).",
  pathKey: 'The %{field} field may not hold / \\ % ? or #, or be only dots',
} as const;

export type FaultCode = keyof typeof VALIDATION_TEXTS;

/** Something wrong with one value, and where. */
export interface Flaw {
  path: string;
  field?: Field;
  code: FaultCode;
  limit?: Key | Fault;
  /** The declaration's own wording, which replaces the code's. */
  template?: string;
}

for (const [code, text] of Object.entries(VALIDATION_TEXTS)) {
  ENGLISH_TEMPLATES.set(`validation.${code}`, text);
}

/** For a value that is no declared field. */
export const valueFault = (code: FaultCode, field: Param, limit?: Param): Fault => ({
  key: `validation.${code}`,
  params: limit === undefined ? { field } : { field, limit },
});

export const faultOf = (
  { path, field, code, limit, template }: Flaw,
  label = field?.label ?? path,
): Fault => (template ? plain(template, { field: label }) : valueFault(code, label, limit));
