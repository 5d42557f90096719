import type { Field } from '../../core/fields';
import { writeJson } from '../../core/json';
import type { Resource } from '../../core/resource';
import { isObject, type Values } from '../../core/values';
import { hasCapability } from './capabilities';

function partsOf(name: string, value: unknown, field?: Field): [string, string][] {
  if (value === undefined) return [];
  if (field?.kind === 'json' && value !== null) return [[name, writeJson(value)]];
  if (field?.kind !== 'section' || !isObject(value))
    return [[name, typeof value === 'string' ? value : value === null ? '' : writeJson(value)]];
  return Object.entries(value).flatMap(([inner, innerValue]) => {
    const child = field.children.find((candidate) => candidate.name === inner);
    // As a part, an unknown value would lose its type. The bundled server keeps what is not sent.
    if (!child && hasCapability('extras')) return [];
    const asOnePart = child?.kind === 'section' ? undefined : child;
    return partsOf(`${name}[${inner}]`, innerValue, asOnePart);
  });
}

/** A record as the resource's calls take it. In multipart, an empty part clears a field. */
export function encodeBody(resource: Resource, values: Values): Values | FormData {
  if (resource.wire.body === 'json') return values;
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) {
    const field = resource.fields.find((candidate) => candidate.name === name);
    for (const part of partsOf(name, value, field)) body.append(...part);
  }
  return body;
}
