import type { ErrorObject } from 'ajv';
import { asFault, inEnglish, type Fault, type Faults } from './faults/fault';
import { faultOf, VALIDATION_TEXTS, type FaultCode, type Flaw } from './faults/validation';
import { allFields, findField, isShown, type Field } from './fields';
import type { Encoding } from './fields/kind';
import type { Form, RuleContext } from './form';
import { readInput } from './input';
import { tidyKey } from './keys';
import { plainDigits } from './numbers';
import { applyPatch, completed, withoutBlanks } from './record';
import { isObject, sameValue, type Values } from './values';

/** A compiled Ajv schema. */
export interface Validator {
  (data: unknown): boolean;
  errors?: ErrorObject[] | null;
}

const MAX_FAULTS = 200;

const CODES: Partial<Record<string, FaultCode>> = {
  'type string': 'text',
  'type integer': 'integer',
  'type number': 'number',
  'type boolean': 'boolean',
  'type array': 'list',
  'type object': 'object',
  'format email': 'email',
  pattern: 'format',
  enum: 'choice',
};

function flawOf(fields: readonly Field[], { keyword, instancePath, params }: ErrorObject): Flaw {
  const detail = params as { missingProperty?: string; type?: string; format?: string };
  const steps = [...instancePath.split('/').slice(1), detail.missingProperty ?? []].flat();
  // What is wrong inside a JSON value is reported on the field that holds it.
  let path = steps.join('.');
  while (path.includes('.') && !findField(fields, path)) path = path.replace(/\.[^.]*$/, '');
  const declared = findField(fields, path);
  const inside = declared?.kind === 'json' && path !== steps.join('.');
  const field = inside ? { ...declared, label: `${declared.label} ${steps.at(-1)}` } : declared;
  const code =
    CODES[`${keyword} ${detail.type ?? detail.format}`] ??
    CODES[keyword] ??
    (keyword in VALIDATION_TEXTS ? (keyword as FaultCode) : 'invalid');
  const { limit, allowedValues } = params as { limit?: number; allowedValues?: unknown[] };
  const bound = limit === undefined ? allowedValues?.join(', ') : plainDigits(limit);
  const template = code === 'format' ? (field?.item ?? field)?.schema['x-message'] : undefined;
  return { path, field, code, limit: bound, template };
}

// Such a key would not survive a proxy's clean-up of the path.
const breaksPath = (key: unknown) => typeof key === 'string' && /[/\\%?#]|^\.+$/.test(key);

/** Without empty lists and objects, which a caller sends for what it was given as null. */
function substanceOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value : undefined;
  if (!isObject(value)) return value ?? undefined;
  const entries = Object.entries(value)
    .map(([name, each]) => [name, substanceOf(each)])
    .filter(([, each]) => each !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Only a new value is tidied. One that is stored stays as it is, since others may know it so. */
function tidyUniques(fields: readonly Field[], patch: Values, base: Values) {
  for (const { name, kind, unique, reference, secret, createOnly, schema } of fields) {
    const [given, stored] = [patch[name], base[name]];
    if (kind !== 'text' || secret || typeof given !== 'string' || given === stored) continue;
    const isSame = typeof stored === 'string' && tidyKey(stored) === tidyKey(given);
    if (isSame && createOnly && (unique ?? reference)) patch[name] = stored;
    // A pattern has its own say on what the text may hold.
    else if (unique && !schema.pattern) patch[name] = tidyKey(given) || null;
  }
}

const PICTURE_EXTENSION = /\.(?:png|jpe?g|gif|bmp|svg)(?:\?|$)/i;

export interface Submission extends RuleContext {
  input: Values;
  encoding: Encoding;
  /** The stored record, or the defaults of a new one. */
  base: Values;
  /** Adjusts the merged record before it is checked. */
  prepare?: (record: Values) => Values;
  /** A field's label in the user's language. */
  labelOf?: (field: Field) => string;
  /** The server's own change, which may set read-only and create-only fields. */
  trusted?: boolean;
  /** `base` is a stored record. What is create-only in it stands, since nobody could mend it. */
  isEdit?: boolean;
  /** True for a problem that does not count. */
  excuse?: (path: string, text: string) => boolean;
}

export interface Checked {
  /** What was sent, typed. Null clears a field. */
  patch: Values;
  /** The whole record as it would be, without blanks. */
  record: Values;
  problems: Faults;
}

/** The check that the form and the API share: read, merge, schema, then the rules. */
export function checkSubmission(
  form: Form & { key?: Field },
  validate: Validator,
  { input, encoding, base, prepare, labelOf, trusted, isEdit, excuse, ...context }: Submission,
): Checked {
  const { fields, key } = form;
  const writable = fields.filter((field) => trusted ?? !field.readOnly);
  const { values: patch, faults } = readInput(writable, input, encoding);
  tidyUniques(writable, patch, base);
  // A section that comes as JSON text is the whole of it, so a key can be taken out.
  const kept = Object.entries(base).filter(
    ([name]) => typeof input[name] !== 'string' || !isObject(patch[name]),
  );
  const patched = applyPatch(fields, Object.fromEntries(kept), patch);
  // A form only previews a picture; its path exists once the server has it.
  const merged = context.inForm ? patched : completed(fields, patched, base);
  const record = withoutBlanks(fields, prepare?.(merged) ?? merged);

  const before = withoutBlanks(fields, base);
  for (const field of writable) {
    const { name: path, createOnly, upload } = field;
    const changed =
      patch[path] !== undefined && !sameValue(substanceOf(record[path]), substanceOf(before[path]));
    const isSet = createOnly && !(field.generate && before[path] === undefined);
    if (isSet && changed && !context.creating && !trusted)
      faults.push({ path, field, code: 'fixed' });
    // `FormData` sends a missing file as the text "null", which must not replace the picture.
    const text = upload && changed && !context.inForm && patch[path];
    if (text && typeof text === 'string' && !PICTURE_EXTENSION.test(text))
      faults.push({ path, field, code: 'image' });
    if (field === key && changed && breaksPath(patch[path])) {
      faults.push({ path, field, code: 'pathKey' });
    }
  }
  for (const { name, upload } of fields) {
    const field = findField(fields, upload?.into?.split('.')[0] ?? '');
    // A form does not send a hidden picture; whatever reaches the API must find its place.
    const picture = (context.inForm ? record : merged)[name];
    if (field && picture && !isObject(record[field.name] ?? {})) {
      faults.push({ path: field.path, field, code: 'pictureHolder' });
    }
  }
  const checked = { ...record };
  for (const field of fields) if (field.readOnly) delete checked[field.name];
  if (!validate(checked)) {
    for (const error of validate.errors?.slice(0, MAX_FAULTS) ?? []) {
      const flaw = flawOf(fields, error);
      const [name = ''] = flaw.path.split('.');
      const isFixed = isEdit && findField(fields, name)?.createOnly;
      if (!isFixed || !sameValue(substanceOf(record[name]), substanceOf(before[name])))
        faults.push(flaw);
    }
  }

  const problems: Faults = {};
  function report(path: string, fault: Fault) {
    if (!excuse?.(path, inEnglish(fault))) problems[path] ??= fault;
  }
  const sound = { ...record };
  const hidden = allFields(fields).filter((field) => !isShown(field, record));
  const isHidden = (path: string) =>
    hidden.some((field) => `${path}.`.startsWith(`${field.path}.`));
  // A list is one input, so what is wrong with an entry is said of the list.
  const inputPath = ({ path, field }: Flaw) =>
    field?.kind === 'rows' ? path : path.replace(/\.\d+$/, '');
  // Nobody can give a create-only field to a record that is older than the field.
  const isTooLate = ({ path, field, code }: Flaw) =>
    code === 'required' &&
    !context.creating &&
    field?.createOnly &&
    field.name === path &&
    before[path] === undefined;
  const counted = faults.filter((fault) => !isHidden(fault.path) && !isTooLate(fault));
  for (const fault of counted.slice(0, MAX_FAULTS)) {
    report(inputPath(fault), faultOf(fault, fault.field && labelOf?.(fault.field)));
    delete sound[fault.path.split('.')[0] ?? ''];
  }
  for (const rule of form.rules) {
    for (const [path, text] of Object.entries(rule(sound, context) ?? {})) {
      if (text && !isHidden(path)) report(path, asFault(text));
    }
  }
  return { patch, record, problems };
}
