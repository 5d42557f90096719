import type { FastifyInstance, FastifyRequest, FastifySchema } from 'fastify';
import { DeclarationError, type Verb } from '../../core/declaration';
import type { Field } from '../../core/fields';
import { readInput } from '../../core/input';
import type { Resource } from '../../core/resource';
import { hasSecrets, secretsIn } from '../../core/secrets';
import { asObject, isBlank, messageOf } from '../../core/values';
import { MAX_PAGE_SIZE } from '../../core/wire';
import type { Context } from '../context';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import { specOfResource } from '../store/count';
import {
  disclose,
  readableFields,
  recordReveal,
  secretsSought,
  wholeRecord,
} from '../store/disclosure';
import { keysByGroup } from '../store/groups';
import { validatorOf } from '../store/input';
import { listAsJson, paging, selecting } from '../store/list';
import { notFound } from '../store/query';
import { isStored } from '../store/storage';
import { queryOf } from './body';
import { readingAs, type RouteAccess } from './guard';
import { arrayInParts, sendJson } from './jsonInParts';
import { ERRORS } from './openapi';
import { header } from './operationRoutes';
import { listInParts, recordsById } from './recordsInParts';

// These schemas only feed OpenAPI. Input is checked by `checkSubmission`, as in the console.

const object = (properties: Record<string, unknown>, required: readonly string[] = []) => ({
  type: 'object',
  properties,
  required,
});

function fieldSchema(resource: Resource, field: Field) {
  const { readOnly, writeOnly, required, blank, from, shownWhen } = field;
  const schema = { ...resource.schema.properties?.[field.name], readOnly, writeOnly };
  if ((required && !from && !shownWhen) || !schema.type) return schema;
  return { anyOf: [schema, isBlank(blank) ? { type: 'null' } : { enum: [blank, null] }] };
}

const propertiesOf = (resource: Resource, include: (field: Field) => unknown) =>
  Object.fromEntries(
    resource.fields.filter(include).map((field) => [field.name, fieldSchema(resource, field)]),
  );

const recordOf = (resource: Resource) =>
  object({ ...propertiesOf(resource, (field) => !field.writeOnly), version: { type: 'integer' } });

export const describeStored = (resource: Resource) =>
  object({ ...propertiesOf(resource, isStored), version: { type: 'integer' } });

const keyParameter = ({ key }: Resource) => object({ [key.name]: key.schema }, [key.name]);

const operation = (resource: Resource, summary: string, answer: object): FastifySchema => ({
  tags: [resource.title],
  summary,
  response: { 200: answer, ...ERRORS },
});

export function describeFilters(resource: Resource) {
  const filters = resource.list.filters.map(({ name, multiple, range, fields: [field] }) => {
    const { type, enum: values } = (field.item ?? field).schema;
    const bound =
      range && `The ${range === 'start' ? 'lowest' : 'highest'} ${field.name}, included.`;
    const value = { type, enum: values, description: bound };
    return [name, multiple ? { type: 'array', items: value } : value] as const;
  });
  return Object.fromEntries(filters);
}

function describeList(resource: Resource): FastifySchema {
  const integer = { type: 'integer' };
  const items = { type: 'array', items: recordOf(resource) };
  const pagination = object({ limit: integer, offset: integer, totalCount: integer });
  const answer = resource.wire.bare ? items : object({ items, pagination });
  const { inGroup, ...others } = selecting.schema.properties ?? {};
  return {
    ...operation(resource, `List ${resource.title}`, answer),
    querystring: object({
      ...describeFilters(resource),
      'ids[]': {
        type: 'array',
        items: { type: resource.key.schema.type },
        maxItems: MAX_PAGE_SIZE,
        description: `Only the records with one of these as their ${resource.key.name}.`,
      },
      ...others,
      ...(resource.select.groupBy && { 'inGroup[]': inGroup }),
      ...paging.schema.properties,
    }),
  };
}

const describeSelect = (resource: Resource): FastifySchema =>
  operation(resource, `Name every ${resource.noun}`, {
    type: 'array',
    items: object(propertiesOf(resource, ({ name }) => resource.select.readable.includes(name))),
  });

const describeGroups = (resource: Resource): FastifySchema =>
  operation(resource, `Give the keys of all ${resource.title}, by the group that a select shows`, {
    type: 'array',
    items: object({ group: {}, keys: { type: 'array', items: resource.key.schema } }),
  });

export const describeGet = (resource: Resource): FastifySchema => ({
  ...operation(resource, `Read one ${resource.noun}`, recordOf(resource)),
  params: keyParameter(resource),
});

export function describeWrite(resource: Resource, verb: Verb): FastifySchema {
  const summary = `${{ create: 'Create', update: 'Change', remove: 'Remove' }[verb]} one ${resource.noun}`;
  const mustBeSent = resource.fields.filter(
    ({ required, readOnly, shownWhen, schema }) =>
      required && !readOnly && !shownWhen && schema.default === undefined,
  );
  return {
    ...operation(resource, summary, recordOf(resource)),
    ...(verb !== 'create' && {
      headers: object({ 'If-Match': header('The version in quotes: 412 if it is stale.') }),
      params: keyParameter(resource),
    }),
    ...(verb !== 'remove' && {
      consumes: ['application/json', 'multipart/form-data'],
      body: object(
        propertiesOf(resource, (field) => !field.readOnly),
        verb === 'create' ? mustBeSent.map(({ name }) => name) : [],
      ),
    }),
  };
}

/** A page includes the names that its selects need. */
export const readAccess = ({ catalog }: Context, resource: Resource): RouteAccess => ({
  pages: catalog.pagesSelecting(resource.name),
});

export const recordPath = (resource: Resource) => `${resource.wire.path}/:${resource.key.name}`;

/** The key among a path's parameters. One that no record could have is not found. */
export function keyOf(resource: Resource, params: unknown): unknown {
  const { key } = resource;
  const input = asObject(params);
  const value = readInput([key], input, 'text').values[key.name];
  if (value === null || value === undefined) throw notFound(resource, input[key.name]);
  return value;
}

/** The handler of a route that answers one record. */
export const recordHandler =
  (context: Context, resource: Resource) => async (request: FastifyRequest) => {
    const work = readingAs(context, request);
    const [key, readable] = [keyOf(resource, request.params), readableFields(work, resource)];
    return disclose(work, resource, await wholeRecord(work, resource, key, readable));
  };

function addSecretRoute(api: FastifyInstance, context: Context, resource: Resource): void {
  const summary = `Read one secret of a ${resource.noun}, by a path such as \`settings.token\``;
  const access = { pages: context.catalog.pagesReading(resource.name), verbs: ['reveal'] as const };
  api.get<{ Params: { secret: string } }>(
    `${recordPath(resource)}/secrets/:secret`,
    { config: { access }, schema: operation(resource, summary, object({ value: {} })) },
    async (request) => {
      const [work, { secret: field }] = [readingAs(context, request), request.params];
      const record = await wholeRecord(work, resource, keyOf(resource, request.params));
      const value = secretsIn(resource.fields, record).get(field);
      if (value === undefined) throw new Refusal(404, serverFault('secret.missing'));
      await recordReveal(work, resource, { keys: [record[resource.key.name]], field });
      return { value };
    },
  );
}

function addGetRoute(api: FastifyInstance, context: Context, resource: Resource): void {
  api.get(
    recordPath(resource),
    { config: { access: readAccess(context, resource) }, schema: describeGet(resource) },
    recordHandler(context, resource),
  );
}

function addListRoutes(api: FastifyInstance, context: Context, resource: Resource): void {
  const config = { access: readAccess(context, resource) };
  api.get(
    resource.wire.path,
    { config, schema: describeList(resource) },
    async (request, reply) => {
      const [work, { input }] = [readingAs(context, request), queryOf(request)];
      // A select's rows are small, and so are those of the tables that are made for millions.
      const isSmall =
        input.view === undefined
          ? specOfResource(work, resource)?.counted && !hasSecrets(resource)
          : secretsSought(resource, input).length === 0;
      if (!isSmall) return sendJson(reply, await listInParts(work, resource, input));
      reply.type('application/json; charset=utf-8');
      return listAsJson(work, resource, input);
    },
  );
  const { path, readable, groupBy } = resource.select;
  if (path) {
    api.get(path, { config, schema: describeSelect(resource) }, (request, reply) => {
      const { next } = recordsById(readingAs(context, request), resource, { only: readable });
      return sendJson(reply, arrayInParts(next));
    });
  }
  if (groupBy?.reference) {
    api.get(
      `${resource.wire.path}/groups`,
      { config, schema: describeGroups(resource) },
      (request) => keysByGroup(readingAs(context, request), resource, groupBy),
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
    if (hasSecrets(resource)) addSecretRoute(api, context, resource);
  }
}
