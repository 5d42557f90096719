import { holdsNull, type Field } from '../../core/fields';
import { writeJson } from '../../core/json';
import type { Resource } from '../../core/resource';
import { isObject, sameValue, type Values } from '../../core/values';
import { isBundled } from './currentUser';
import { forExistingBackEnd } from './existingBody';
import { heldFile } from './uploads';

function partsOf(name: string, value: unknown, field?: Field): [string, string][] {
  if (value === undefined) return [];
  if (field?.kind === 'json' && (value !== null || holdsNull(field)))
    return [[name, writeJson(value)]];
  if (field?.kind !== 'section' || !isObject(value))
    return [[name, typeof value === 'string' ? value : value === null ? '' : writeJson(value)]];
  return Object.entries(value).flatMap(([inner, innerValue]) => {
    const child = field.children.find((candidate) => candidate.name === inner);
    // As a part, an unknown value would lose its type. The bundled server keeps what is not sent.
    if (!child && isBundled()) return [];
    const asOnePart = child?.kind === 'section' ? undefined : child;
    return partsOf(`${name}[${inner}]`, innerValue, asOnePart);
  });
}

/** An existing back end knows a section only as its parts, so those are emptied one by one. */
const emptied = (section: unknown) =>
  Object.fromEntries(Object.keys(isObject(section) ? section : {}).map((name) => [name, null]));

/** A record as the resource's calls take it. In multipart, an empty part clears a field. */
export function encodeBody(
  resource: Resource,
  data: Values,
  previous: Values = {},
): Values | FormData {
  const bundled = isBundled();
  // The other side of a link is not the record's own: sent untouched, it would count as a change.
  const isUntouched = ({ name, inverseOf }: Field) =>
    inverseOf && bundled && sameValue(data[name], previous[name]);
  const values = bundled ? { ...data } : forExistingBackEnd(resource.fields, data, previous);
  for (const { name } of resource.fields.filter(isUntouched)) delete values[name];
  if (resource.wire.body === 'json') return values;
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) {
    const field = resource.wire.asJson.includes(name)
      ? undefined
      : resource.fields.find((candidate) => candidate.name === name);
    const isGone = !bundled && field?.kind === 'section' && value === null;
    const file = heldFile(value);
    if (file) body.append(name, file);
    else
      for (const part of partsOf(name, isGone ? emptied(previous[name]) : value, field))
        body.append(...part);
  }
  return body;
}
