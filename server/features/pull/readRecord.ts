import { HIDDEN } from '../../../core/audit/wire';
import { inEnglish } from '../../../core/faults/fault';
import type { Field } from '../../../core/fields';
import { BOOLEANS } from '../../../core/fields/choice/kind';
import { isStorable } from '../../../core/fields/text/kind';
import { KINDS } from '../../../core/input';
import { tryParseJson } from '../../../core/json';
import { utcOf } from '../../../core/loose';
import { defaultsOf } from '../../../core/record';
import type { Resource } from '../../../core/resource';
import { hasSecrets, secretsIn } from '../../../core/secrets';
import {
  asText,
  isBlank,
  isObject,
  isPlainObject,
  sameValue,
  valueAt,
  type Values,
} from '../../../core/values';
import { problemsOfWhole } from '../../engine/plan';
import { remembering } from '../../pace';
import { isLink, isStored } from '../../store/storage';
import { finding, quoted, type Finding } from './findings';

// Unlike a form, this trims nothing, makes nothing up and refuses only what no column could hold.

/** A number with more digits than a double holds. */
const isLong = (value: unknown): value is { value: string } =>
  isObject(value) && !isPlainObject(value);

const isUnsafe = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (isLong(value) || Object.hasOwn(value, '__proto__') || Object.values(value).some(isUnsafe));

// A million limits have few different settings.
const [unsafeOnce, refusedOnce] = [remembering<boolean>(), remembering<Finding[]>()];

export function asNumber(given: unknown): number | undefined {
  const raw = isLong(given) ? given.value : given;
  const isDigits = typeof raw === 'string' && /^\s*-?\d+(\.\d+)?(e[+-]?\d{1,2})?\s*$/i.test(raw);
  return typeof raw === 'number' || isDigits ? Number(raw) : undefined;
}

export function asWhole(raw: unknown): number | undefined {
  const number = asNumber(raw);
  return Number.isSafeInteger(number) ? number : undefined;
}

/** It leaves room for every id that is handed out afterwards. */
const HIGHEST_ID = 1e15;

export function keptId(raw: Values): number | undefined {
  const id = asWhole(raw.id ?? raw._id) ?? 0;
  return id > 0 && id < HIGHEST_ID ? id : undefined;
}

/** PostgreSQL cannot hold NUL, and half of a surrogate pair has no UTF-8 form. */
export function asStoredText(raw: unknown): string | undefined {
  if (isLong(raw)) return raw.value;
  if (typeof raw === 'number' || typeof raw === 'boolean') return String(raw);
  return typeof raw === 'string' && isStorable(raw) ? raw : undefined;
}

function asNested(field: Field, raw: unknown): unknown {
  const parsed = typeof raw === 'string' && field.schema.type ? tryParseJson(raw) : undefined;
  const value = parsed && 'value' in parsed ? parsed.value : raw;
  if (typeof value === 'object' && unsafeOnce([value], () => isUnsafe(value))) return undefined;
  if (field.kind === 'json' || value === null) return value;
  if (field.kind === 'section') return isObject(value) ? value : undefined;
  if (!Array.isArray(value)) return undefined;
  if (field.kind === 'rows') return value.every(isObject) ? value : undefined;
  const items = value.map((item) => asStored(field.item ?? field, item));
  if (items.includes(undefined)) return undefined;
  return isLink(field) ? [...new Set(items)] : items;
}

/** The value as the field's column can hold it, if it can. */
function asStored(field: Field, raw: unknown): unknown {
  const column = KINDS[field.kind].column(field);
  if (field.kind === 'datetime') return /^\d{4}-.+/.exec(utcOf(raw))?.[0];
  if (column === 'json') return asNested(field, raw);
  if (column === 'boolean') return BOOLEANS.get(raw);
  if (column === 'text') return asStoredText(raw);
  if (column === 'real') return asNumber(raw);
  return field.schema.enum && BOOLEANS.has(raw) ? Number(BOOLEANS.get(raw)) : asWhole(raw);
}

function describe(field: Field, raw: unknown, mayQuote: boolean) {
  if (isUnsafe(raw) && !isLong(raw)) return 'A value with an overlong number or a reserved key';
  const isShown = mayQuote && !field.secret;
  return isShown ? `The value ${quoted(isLong(raw) ? raw.value : raw)}` : 'The value';
}

/** What stands in a field of its own although the record keeps it elsewhere, or works it out. */
const isDerived = (field: Field | undefined, raw: Values) =>
  field &&
  (!field.writeOnly ||
    field.kind === 'password' ||
    (field.upload?.into && raw[field.name] === valueAt(raw, field.upload.into)));

const OWN_NAMES = ['_id', 'version'];

function* strayFields({ fields }: Resource, raw: Values): Generator<Finding> {
  for (const name in raw) {
    if (isBlank(raw[name]) || OWN_NAMES.includes(name)) continue;
    const field = fields.find((each) => each.name === name);
    // Its value may be a secret.
    if (!isDerived(field, raw)) yield finding('left', 'Pitboss has no such field', name);
  }
}

/** A record of the source as it can be stored. Its `id` is null if that cannot be kept. */
export function readRecord(resource: Resource, raw: Values) {
  const [record, findings]: [Values, Finding[]] = [{}, [...strayFields(resource, raw)]];
  const [holdsSecrets, unstored] = [hasSecrets(resource), [] as string[]];
  for (const field of resource.fields) {
    const { name } = field;
    const given = raw[name];
    if (name === 'id' || !isStored(field) || (given === undefined && field.extra)) continue;
    const isNone = field.kind === 'json' && !field.schema.type ? given == null : isBlank(given);
    let value = isNone ? null : asStored(field, given);
    const mayQuote = !holdsSecrets || isLink(field) || !/^\s*[[{]/.test(asText(given));
    if (value === undefined) {
      unstored.push(name);
      findings.push(
        finding(
          'left',
          `${describe(field, given, mayQuote)} cannot be stored, so the field is not set`,
          name,
        ),
      );
    } else if (!isNone && !sameValue(value, given)) {
      const now = mayQuote && !field.secret ? quoted(value) : "in the field's own type";
      findings.push(
        finding('converted', `${describe(field, given, mayQuote)} is now ${now}`, name),
      );
    } else if (isNone && field.required && field.schema.default !== undefined) {
      value = defaultsOf([field])[name];
      findings.push(finding('converted', `It had none, and is now ${quoted(value)}`, name));
    }
    record[name] = value ?? field.blank ?? (isLink(field) ? [] : null);
  }
  record.id = keptId(raw) ?? null;
  return { record, findings, unstored };
}

/** The source shows such a mask to a user who may not reveal secrets. */
export const maskedSecrets = (resource: Resource, record: Values): string[] =>
  hasSecrets(resource)
    ? [...secretsIn(resource.fields, record)].flatMap(([path, secret]) =>
        secret === HIDDEN ? path : [],
      )
    : [];

/** What a form would say of it. */
export function refusedValues(resource: Resource, record: Values): Finding[] {
  const after = { ...record, id: record.id ?? undefined };
  const problems = problemsOfWhole({ resource, before: null, after, given: {} });
  return Object.entries(problems).map(([path, fault]) => finding('kept', inEnglish(fault), path));
}

/** The same for a list of millions, whose rules ask of a reference only whether there is one. */
export function refusedValuesOnce(resource: Resource, record: Values): Finding[] {
  const parts = resource.fields.map(({ name, reference }) =>
    name === 'id' || reference ? isBlank(record[name]) : record[name],
  );
  // Objects first, since all that follows one is forgotten with it.
  const objects = parts.filter((part) => typeof part === 'object');
  return refusedOnce([resource, ...objects, ...parts], () => refusedValues(resource, record));
}
