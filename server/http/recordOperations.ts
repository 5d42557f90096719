import type { FastifyRequest } from 'fastify';
import { DeclarationError, type Verb } from '../../core/declaration';
import { asFault } from '../../core/faults/fault';
import { valueFault } from '../../core/faults/validation';
import type { Action, Resource } from '../../core/resource';
import { hasSecrets } from '../../core/secrets';
import { sameValue, type Values } from '../../core/values';
import type { Body, Change, Planning } from '../context';
import { batchesOf } from '../db/database';
import { createdBy, reserveIds } from '../engine/ids';
import { defineOperation, writeAccess, type Operation, type Preparing } from '../engine/operation';
import { planChanges, trusted, updating, type Intent } from '../engine/plan';
import { Refusal } from '../refusal';
import { wholeRecord } from '../store/disclosure';
import { defineInput } from '../store/input';
import { keysMatching, readFilter } from '../store/matching';
import { findByKeys } from '../store/query';
import { refuseMissingPictures } from '../uploads/pictures';
import { readBody, readRecordBody } from './body';
import { versionOf } from './operationRoutes';
import { describeFilters, describeWrite, keyOf, recordPath } from './resourceRoutes';

/** A record as it was sent. A picture in it is its path, and `blobs` names the content. */
export interface SentRecord {
  body: Body;
  blobs: string[];
  ifMatch?: number;
}

const shared = (resource: Resource, verb: Verb) => ({
  name: `${resource.name}.${verb}`,
  action: verb,
  access: writeAccess(resource, verb === 'update' ? 'edit' : verb),
  describe: describeWrite(resource, verb),
  answersRecord: resource,
});

const saving = (resource: Resource, verb: 'create' | 'update') => ({
  ...shared(resource, verb),
  async fromRequest(
    request: FastifyRequest,
    upload: (bytes: Uint8Array) => string,
  ): Promise<SentRecord> {
    const ifMatch = verb === 'update' ? versionOf(request) : undefined;
    const { body, blobs } = await readRecordBody(request, resource);
    return { body, blobs: blobs.map((blob) => upload(blob)), ifMatch };
  },
  async prepare(read: Preparing, input: SentRecord) {
    const blobs = await Promise.all(input.blobs.map((blob) => read.upload(blob)));
    const key = verb === 'update' ? keyOf(resource, input) : undefined;
    await refuseMissingPictures(read, resource, { body: input.body, blobs }, key);
    for (const bytes of blobs) await read.keep(bytes);
  },
});

const createOperation = (resource: Resource) =>
  defineOperation({
    ...saving(resource, 'create'),
    http: `POST ${resource.wire.path}`,
    async plan(read, { body }) {
      const bodies = (await read.context.hooksOf(resource).expand?.(read, body)) ?? [body];
      const intents = bodies.map((each): Intent => ({ verb: 'create', ...each }));
      const changes = await planChanges(read, resource, intents);
      // The entry that says who saw its secrets is written first, and must name it.
      if (hasSecrets(resource)) await reserveIds(read, [resource], createdBy(changes.slice(0, 1)));
      return {
        changes,
        answer: (work) => wholeRecord(work, resource, changes[0]?.after?.[resource.key.name]),
      };
    },
  });

export const updateOperation = (resource: Resource) =>
  defineOperation({
    ...saving(resource, 'update'),
    http: `${resource.wire.update} ${recordPath(resource)}`,
    // A form sends every field, and those that it left alone must not undo what others did since.
    afresh(sent, previewed) {
      const { before, after } = previewed ?? {};
      const isUntouched = (name: string) =>
        before && after && name in before && sameValue(before[name], after[name]);
      const touched = Object.entries(sent.body.input).filter(([name]) => !isUntouched(name));
      return { ...sent, body: { ...sent.body, input: Object.fromEntries(touched) } };
    },
    async plan(read, input) {
      const key = keyOf(resource, input);
      return {
        changes: await planChanges(read, resource, [
          { verb: 'update', key, version: input.ifMatch, ...input.body },
        ]),
        answer: (work) => wholeRecord(work, resource, key),
      };
    },
  });

const removeOperation = (resource: Resource) =>
  defineOperation({
    ...shared(resource, 'remove'),
    http: `DELETE ${recordPath(resource)}`,
    fromRequest: (request) => ({ ifMatch: versionOf(request) }),
    async plan(read, input) {
      const changes = await planChanges(read, resource, [
        { verb: 'remove', key: keyOf(resource, input), version: input.ifMatch },
      ]);
      return { changes, answer: () => changes[0]?.before };
    },
  });

const MAKERS = { create: createOperation, update: updateOperation, remove: removeOperation };

/** The operations that a resource file declares. */
export const recordOperations = (resource: Resource): Operation[] =>
  resource.calls.flatMap((call) => (call === 'read' ? [] : MAKERS[call](resource)));

function actionOperation(
  resource: Resource,
  action: Action,
  change: NonNullable<Action['change']>,
) {
  const { name, label, route, bulk, fields } = action;
  const schema = action.input ?? { type: 'object', properties: {} };
  const form = defineInput({ schema, fields, closed: true });
  const keyName = resource.key.name;
  const obstacle = (record: Values) =>
    resource.locked(record) || (action.when?.(record) === false && valueFault('notFor', label));
  const intentFor = (record: Values, input: Values) =>
    trusted(updating(record[keyName], change(record, input)));

  async function* planAll(read: Planning, filter: Values, input: Values): AsyncGenerator<Change[]> {
    for (const keys of batchesOf(await keysMatching(read, resource, filter))) {
      const records = [...(await findByKeys(read, resource, keys)).values()];
      await read.context.hooksOf(resource).present?.(read, records);
      const intents = records
        .filter((record) => !obstacle(record))
        .map((record) => intentFor(record, input));
      yield await planChanges(read, resource, intents);
    }
  }

  const filters = { filter: { type: 'object', properties: describeFilters(resource) } };
  return defineOperation({
    name: `${resource.name}.${name}`,
    // The audit gives some bare names, such as `close`, a meaning of its own.
    action: `action-${name}`,
    access: writeAccess(resource),
    http: route,
    answersRecord: bulk ? undefined : resource,
    describe: {
      tags: [resource.title],
      summary: label,
      body: { ...form.schema, properties: { ...form.schema.properties, ...(bulk && filters) } },
    },
    async fromRequest(request: FastifyRequest) {
      const isLeftOut = request.body === undefined && !request.isMultipart();
      const body: Body = isLeftOut ? { input: {}, encoding: 'json' } : await readBody(request);
      return { body: { input: body.input, encoding: body.encoding }, ifMatch: versionOf(request) };
    },
    async plan(read, sent) {
      if (bulk) {
        const { filter = {}, ...input } = sent.body.input;
        const chosen = readFilter(resource, filter);
        const changes = planAll(read, chosen, form.check({ ...sent.body, input }) as Values);
        return { changes, answer: (_, { updated }) => ({ updated }) };
      }
      const key = keyOf(resource, sent);
      const input = form.check(sent.body) as Values;
      const record = await wholeRecord(read, resource, key);
      const cause = obstacle(record);
      if (cause) throw new Refusal(409, asFault(cause));
      const intent = { ...intentFor(record, input), version: sent.ifMatch };
      return {
        changes: await planChanges(read, resource, [intent]),
        answer: (work) => wholeRecord(work, resource, key),
      };
    },
  });
}

/** The operations of the actions that have a `change`. Each other action must name one of `defined`. */
export const actionOperations = (resource: Resource, defined: Operation[]): Operation[] =>
  resource.actions.flatMap((action) => {
    if (action.change) return actionOperation(resource, action, action.change);
    if (defined.some(({ http }) => http === action.route)) return [];
    const mistake = `the action "${action.name}" names ${action.route}, which is no operation's route`;
    throw new DeclarationError(`${resource.name}.resource.ts`, mistake);
  });
