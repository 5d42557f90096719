import type { FastifyRequest } from 'fastify';
import type { Verb } from '../../core/declaration';
import type { Resource } from '../../core/resource';
import type { Body } from '../context';
import { defineOperation, type Operation, type Preparing } from '../engine/operation';
import { planChanges } from '../engine/plan';
import { getRecord } from '../store/query';
import { refuseMissingPictures } from '../uploads/namedPictures';
import { readRecordBody } from './body';
import { describeWrite } from './describeResource';
import { versionOf } from './operationRoutes';
import { keyOf, recordPath, writeAccess } from './resourceRoutes';

/** A record as it was sent. A picture in it is its path, and `blobs` names the content. */
export interface SentRecord {
  body: Body;
  blobs: string[];
  ifMatch?: number;
}

function shared(resource: Resource, verb: Verb) {
  const describe = describeWrite(resource, verb);
  return {
    name: `${resource.name}.${verb}`,
    action: verb,
    access: writeAccess(resource),
    describe,
  };
}

const saving = (resource: Resource, verb: 'create' | 'update') => ({
  ...shared(resource, verb),
  async fromRequest(
    request: FastifyRequest,
    upload: (bytes: Uint8Array) => string,
  ): Promise<SentRecord> {
    const ifMatch = verb === 'update' ? versionOf(request) : undefined;
    const { body, blobs } = await readRecordBody(request, resource);
    return { body, blobs: blobs.map(upload), ifMatch };
  },
  async prepare(read: Preparing, input: SentRecord) {
    const blobs = await Promise.all(input.blobs.map(read.upload));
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
      const changes = await planChanges(
        read,
        resource,
        bodies.map((each) => ({ verb: 'create', ...each })),
      );
      return {
        changes,
        answer: (work) => getRecord(work, resource, changes[0]?.after?.[resource.key.name]),
      };
    },
  });

export const updateOperation = (resource: Resource) =>
  defineOperation({
    ...saving(resource, 'update'),
    http: `${resource.wire.update} ${recordPath(resource)}`,
    async plan(read, input) {
      const key = keyOf(resource, input);
      return {
        changes: await planChanges(read, resource, [
          { verb: 'update', key, version: input.ifMatch, ...input.body },
        ]),
        answer: (work) => getRecord(work, resource, key),
      };
    },
  });

export const removeOperation = (resource: Resource) =>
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
