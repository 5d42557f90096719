import { holdsNull, type Field } from '../../core/fields';
import { writeJson } from '../../core/json';
import type { Resource } from '../../core/resource';
import { isObject, type Values } from '../../core/values';
import { heldFile } from './uploads';

function partsOf(name: string, value: unknown, field?: Field): [string, string][] {
  if (value === undefined) return [];
  if (field?.kind === 'json' && (value !== null || holdsNull(field)))
    return [[name, writeJson(value)]];
  if (field?.kind !== 'section' || !isObject(value))
    return [[name, typeof value === 'string' ? value : value === null ? '' : writeJson(value)]];
  return Object.entries(value).flatMap(([inner, innerValue]) => {
    const child = field.children.find((candidate) => candidate.name === inner);
    const asOnePart = child?.kind === 'section' ? undefined : child;
    return partsOf(`${name}[${inner}]`, innerValue, asOnePart);
  });
}

const fieldOf = ({ wire, fields }: Resource, name: string) =>
  wire.asJson.includes(name) ? undefined : fields.find((field) => field.name === name);

/** The sections that travel as one part for each of their fields. */
export const partedSections = (resource: Resource): Field[] =>
  resource.wire.body === 'json'
    ? []
    : resource.fields.filter(({ name }) => fieldOf(resource, name)?.kind === 'section');

/** A record as the resource's calls take it. In multipart, an empty part clears a field. */
export function encodeBody(resource: Resource, values: Values): Values | FormData {
  if (resource.wire.body === 'json') return values;
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) {
    const file = heldFile(value);
    if (file) body.append(name, file);
    else for (const part of partsOf(name, value, fieldOf(resource, name))) body.append(...part);
  }
  return body;
}

export function formOf(parts: Record<string, string | File>): FormData {
  const body = new FormData();
  for (const [name, part] of Object.entries(parts)) body.append(name, part);
  return body;
}
