import type { FastifyInstance, FastifyRequest } from 'fastify';
import { readInput } from '../../core/input';
import type { Resource } from '../../core/resource';
import { isObject, type Values } from '../../core/values';
import { readingAs } from '../auth/guard';
import type { Context, Work } from '../context';
import { notFound } from '../write/plan';
import { readableFields, readAccess } from './access';
import { describeGet } from './describe';
import { findByKeys } from './query';

export const recordPath = (resource: Resource) => `${resource.wire.path}/:${resource.key.name}`;

/** The key in the request's path. One that no record could have is not found. */
export function keyOf(resource: Resource, { params }: FastifyRequest): unknown {
  const { key } = resource;
  const input = isObject(params) ? params : {};
  const value = readInput([key], input, 'text').values[key.name];
  if (value === null || value === undefined) throw notFound(resource, input[key.name]);
  return value;
}

export async function getRecord(work: Work, resource: Resource, key: unknown): Promise<Values> {
  const readable = readableFields(work, resource);
  const found = await findByKeys(work, resource, [key], readable);
  const record = found.get(key);
  if (!record) throw notFound(resource, key);
  if (!readable) await work.context.hooksOf(resource).present?.(work, [record]);
  return record;
}

export function addGetRoute(api: FastifyInstance, context: Context, resource: Resource): void {
  api.get(
    recordPath(resource),
    { config: { access: readAccess(context, resource) }, schema: describeGet(resource) },
    (request) => getRecord(readingAs(context, request), resource, keyOf(resource, request)),
  );
}
