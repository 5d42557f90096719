import type { FastifyInstance } from 'fastify';
import { DeclarationError } from '../../core/DeclarationError';
import { readInput } from '../../core/input';
import type { Resource } from '../../core/resource';
import { isObject, messageOf } from '../../core/values';
import type { Context } from '../context';
import type { Access } from '../engine/operation';
import { validatorOf } from '../store/input';
import { listAsJson } from '../store/list';
import { getRecord, notFound, readAll } from '../store/query';
import { queryOf } from './body';
import { describeGet, describeList, describeSelect } from './describeResource';
import { readingAs, type RouteAccess } from './guard';

/** A page includes the names that its selects need. */
export const readAccess = ({ catalog }: Context, resource: Resource): RouteAccess => ({
  pages: catalog.pagesSelecting(resource.name),
});

export const writeAccess = (resource: Resource): Access => ({
  pages: [resource.page],
  adminOnly: resource.adminWrites,
});

export const recordPath = (resource: Resource) => `${resource.wire.path}/:${resource.key.name}`;

/** The key among a path's parameters. One that no record could have is not found. */
export function keyOf(resource: Resource, params: unknown): unknown {
  const { key } = resource;
  const input = isObject(params) ? params : {};
  const value = readInput([key], input, 'text').values[key.name];
  if (value === null || value === undefined) throw notFound(resource, input[key.name]);
  return value;
}

export function addGetRoute(api: FastifyInstance, context: Context, resource: Resource): void {
  api.get(
    recordPath(resource),
    { config: { access: readAccess(context, resource) }, schema: describeGet(resource) },
    (request) => getRecord(readingAs(context, request), resource, keyOf(resource, request.params)),
  );
}

export function addListRoutes(api: FastifyInstance, context: Context, resource: Resource): void {
  const config = { access: readAccess(context, resource) };
  api.get(resource.wire.path, { config, schema: describeList(resource) }, (request, reply) => {
    reply.type('application/json; charset=utf-8');
    return listAsJson(readingAs(context, request), resource, queryOf(request).input);
  });
  const { path, readable } = resource.select;
  if (path) {
    api.get(path, { config, schema: describeSelect(resource) }, (request) =>
      readAll(readingAs(context, request), resource, readable),
    );
  }
}

export function addResourceRoutes(api: FastifyInstance, context: Context): void {
  for (const resource of context.catalog.resources) {
    try {
      validatorOf(resource);
    } catch (error) {
      throw new DeclarationError(`${resource.name}.resource.ts`, messageOf(error));
    }
    if (!resource.calls.includes('read')) continue;
    addListRoutes(api, context, resource);
    addGetRoute(api, context, resource);
  }
}
