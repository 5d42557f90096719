import { Type } from 'typebox';
import { VERBS } from './access';
import type { Key, Values } from './values';

/** The part of JSON Schema that shapes fields. Ajv checks every other keyword too. */
export interface JsonSchema {
  type?: string | readonly string[];
  title?: string;
  description?: string;
  default?: unknown;
  format?: string;
  pattern?: string;
  maxLength?: number;
  maxItems?: number;
  enum?: readonly Key[];
  readOnly?: boolean;
  writeOnly?: boolean;
  properties?: Record<string, JsonSchema>;
  required?: readonly string[];
  items?: JsonSchema;
  /** One label for each value of `enum`. */
  'x-labels'?: readonly string[];
  /** Shown when `pattern` or `format` fails; `%{field}` stands for the label. */
  'x-message'?: string;
  /** It is money, so a typed `10.000` is refused as ambiguous. */
  'x-amount'?: true;
}

type Annotations = Pick<JsonSchema, 'title' | 'description' | 'default' | 'readOnly'>;

/** The record's number. The server hands it out and never reuses it. */
export const Id = Type.Integer({ title: 'ID', readOnly: true });

/** One of a fixed set. A `Map` keeps its own order; an object sorts numeric keys. */
export function Choice<const Value extends Key>(
  labels: Record<Value, string> | ReadonlyMap<Value, string>,
  annotations: Annotations = {},
) {
  const entries: [Key, string][] =
    labels instanceof Map
      ? [...(labels as Map<Value, string>)]
      : Object.entries(labels).map(([key, label]) => [key, String(label)]);
  const numeric = entries.every(([value]) => /^\d+$/.test(String(value)));
  return Type.Unsafe<Value>({
    type: numeric ? 'integer' : 'string',
    enum: entries.map(([value]) => (numeric ? Number(value) : value)),
    'x-labels': entries.map(([, label]) => label),
    ...annotations,
  });
}

/** A yes or no that the wire spells 1 or 0. */
export const Flag = (annotations: Annotations = {}) =>
  Type.Unsafe<0 | 1>({ type: 'integer', enum: [0, 1], default: 0, ...annotations });

const PROTOCOL = String.raw`(?![Jj][Aa][Vv][Aa])[a-zA-Z][a-zA-Z\d+.-]*://`;
const HOST = String.raw`([^\s/?#@]+@)?(\[[\da-fA-F:.]+\]|[\p{L}\p{N}_.-]+)`;
const PORT = String.raw`(:([1-5]?\d{1,4}|6[0-4]\d{3}|65[0-4]\d{2}|655[0-2]\d|6553[0-5]))?`;

/** An address with a protocol. `format: 'uri'` would take `localhost:80`, and refuse Cyrillic hosts. */
export const Url = (annotations: Annotations = {}) =>
  Type.String({
    pattern: String.raw`^${PROTOCOL}${HOST}${PORT}([/?#]\S*)?$`,
    'x-message': 'The %{field} field must be a URL with a protocol, such as https://example.com',
    ...annotations,
  });

export const Rights = (more: Annotations & { minItems?: number } = {}) =>
  Type.Array(
    Type.String({
      maxLength: 100,
      pattern: `^(\\*|/[a-z0-9-]+):(${VERBS.join('|')})$`,
      'x-message':
        'Each of the %{field} must be a page or *, a colon, and view, create, edit, remove, export, reveal or approve, as in /limits:edit',
    }),
    { title: 'Rights', maxItems: 2000, ...more },
  );

/** A JSON object with any keys, edited as code. */
export const JsonObject = (annotations: Annotations = {}) =>
  Type.Unsafe<Values>({ type: 'object', ...annotations });

/** A checkbox that may be left out. */
export const Switch = (title: string, initially?: boolean) =>
  Type.Optional(Type.Boolean({ title, ...(initially !== undefined && { default: initially }) }));

/** Text that may be left out, with room for an address or a token. */
export const Text = (title: string) => Type.Optional(Type.String({ title, maxLength: 2000 }));
