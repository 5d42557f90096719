import type { FastifyInstance, FastifyRequest } from 'fastify';
import { DeclarationError } from '../../core/DeclarationError';
import { readInput } from '../../core/input';
import type { Resource } from '../../core/resource';
import { isObject, messageOf } from '../../core/values';
import type { Context } from '../context';
import { handleWrite, versionOf } from '../engine/handleWrite';
import { plan } from '../engine/plan';
import { validatorOf } from '../store/input';
import { listAsJson } from '../store/list';
import { getRecord, notFound, readAll } from '../store/query';
import { refuseMissingPictures } from '../uploads/namedPictures';
import { readRecordBody } from '../uploads/pictures';
import { queryOf } from './body';
import { describeGet, describeList, describeSelect, describeWrite } from './describeResource';
import { readingAs, type RouteAccess } from './guard';

/** A page includes the names that its selects need. */
export const readAccess = ({ catalog }: Context, resource: Resource): RouteAccess => ({
  pages: catalog.pagesSelecting(resource.name),
});

export const writeAccess = (resource: Resource): RouteAccess => ({
  pages: [resource.page],
  adminOnly: resource.adminWrites,
});

export const recordPath = (resource: Resource) => `${resource.wire.path}/:${resource.key.name}`;

/** The key in the request's path. One that no record could have is not found. */
export function keyOf(resource: Resource, { params }: FastifyRequest): unknown {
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
    (request) => getRecord(readingAs(context, request), resource, keyOf(resource, request)),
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

export function addCreateRoute(api: FastifyInstance, context: Context, resource: Resource): void {
  api.post(
    resource.wire.path,
    { config: { access: writeAccess(resource) }, schema: describeWrite(resource, 'create') },
    async (request) => {
      const { body, blobs } = await readRecordBody(request, resource);
      await refuseMissingPictures(readingAs(context, request), resource, { body, blobs });
      return handleWrite(context, request, {
        action: 'create',
        sent: body.input,
        blobs,
        async plan(work) {
          const bodies = (await context.hooksOf(resource).expand?.(work, body)) ?? [body];
          return plan(
            work,
            resource,
            bodies.map((each) => ({ verb: 'create', ...each })),
          );
        },
        answer: (work, [created]) => getRecord(work, resource, created?.after?.[resource.key.name]),
      });
    },
  );
}

export async function updateRecord(context: Context, resource: Resource, request: FastifyRequest) {
  const key = keyOf(resource, request);
  const version = versionOf(request);
  const { body, blobs } = await readRecordBody(request, resource);
  await refuseMissingPictures(readingAs(context, request), resource, { body, blobs }, key);
  return handleWrite(context, request, {
    action: 'update',
    sent: body.input,
    blobs,
    plan: (work) => plan(work, resource, [{ verb: 'update', key, version, ...body }]),
    answer: (work) => getRecord(work, resource, key),
  });
}

export function addUpdateRoute(api: FastifyInstance, context: Context, resource: Resource): void {
  api.route({
    method: resource.wire.update,
    url: recordPath(resource),
    config: { access: writeAccess(resource) },
    schema: describeWrite(resource, 'update'),
    handler: (request) => updateRecord(context, resource, request),
  });
}

export function addRemoveRoute(api: FastifyInstance, context: Context, resource: Resource): void {
  api.delete(
    recordPath(resource),
    { config: { access: writeAccess(resource) }, schema: describeWrite(resource, 'remove') },
    (request) => {
      const [key, version] = [keyOf(resource, request), versionOf(request)];
      return handleWrite(context, request, {
        action: 'remove',
        plan: (work) => plan(work, resource, [{ verb: 'remove', key, version }]),
        answer: (_, [removed]) => removed?.before,
      });
    },
  );
}

const ROUTES = {
  read: [addListRoutes, addGetRoute],
  create: [addCreateRoute],
  update: [addUpdateRoute],
  remove: [addRemoveRoute],
};

export function addResourceRoutes(api: FastifyInstance, context: Context): void {
  for (const resource of context.catalog.resources) {
    try {
      validatorOf(resource);
    } catch (error) {
      throw new DeclarationError(`${resource.name}.resource.ts`, messageOf(error));
    }
    for (const add of resource.calls.flatMap((call) => ROUTES[call])) add(api, context, resource);
  }
}
