import type { FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { decodeReason, MAX_REASON_LENGTH } from '../../core/reason';
import type { Change, Context, Work } from '../context';
import { queryOf } from '../http/body';
import { actorOf, readingAs } from '../http/guard';
import { Refusal } from '../refusal';
import { defineInput } from '../store/input';
import { auditedTransaction } from './audit/chain';
import { commit, digestOfChanges, preview } from './changeSet';
import { once } from './idempotency';

/** A route offers these by naming the schema as its `querystring`. Any other refuses them. */
export const writeQuery = defineInput({
  schema: Type.Object({
    dryRun: Type.Optional(
      Type.Boolean({ description: 'Answer with the plan, and write nothing.' }),
    ),
    digest: Type.Optional(Type.String({ description: "A dry run's digest: 412 if it is stale." })),
  }),
});

export function reasonOf(request: FastifyRequest): string | undefined {
  let reason;
  try {
    reason = decodeReason(String(request.headers['x-reason'] ?? '')).trim();
  } catch {
    throw new Refusal(400, 'X-Reason must be percent-encoded UTF-8, or =?UTF-8?B?<base64>?=');
  }
  if (reason.length > MAX_REASON_LENGTH || reason.includes('\0')) {
    throw new Refusal(400, `X-Reason must be text of at most ${MAX_REASON_LENGTH} characters`);
  }
  return reason || undefined;
}

/** The version in `If-Match`, if there is one. */
export function versionOf(request: FastifyRequest): number | undefined {
  const header = request.headers['if-match'];
  if (header === undefined || header === '*') return undefined;
  const version = /^(?:W\/)?"?(\d+)"?$/.exec(header)?.[1];
  if (!version) throw new Refusal(400, 'If-Match must be a version in quotes, such as "3"');
  return Number(version);
}

export interface Write {
  /** The audit entry's action. */
  action: string | ((changes: Change[]) => string);
  /** What the caller sent, to tell a repeat from another request. */
  sent?: unknown;
  /** The content of the files that the changes will name. */
  blobs?: Uint8Array[];
  plan(work: Work): Promise<Change[]>;
  /** What a dry run says besides the changes. Runs after `plan`. */
  notes?(): object;
  /** Runs after the write, in its transaction. */
  answer(work: Work, changes: Change[]): unknown;
}

async function answerDryRun(work: Work, write: Write) {
  const changes = await write.plan(work);
  const answer = { ...write.notes?.(), ...(await preview(work, changes)) };
  for (const resource of new Set(changes.map((change) => change.resource))) {
    const own = changes.filter((change) => change.resource === resource);
    Object.assign(answer, await work.context.hooksOf(resource).preview?.(work, own));
  }
  return answer;
}

/** The one path by which a request changes records: plan, then apply and audit, or nothing. */
export async function handleWrite(context: Context, request: FastifyRequest, write: Write) {
  const { dryRun, digest } = writeQuery.check(queryOf(request));
  const event = { reason: reasonOf(request), address: request.ip };
  if (dryRun) return answerDryRun(readingAs(context, request), write);

  // Storage is an outside system, so it comes first. A blob that no record names harms nothing.
  for (const bytes of write.blobs ?? []) await context.storage.put(bytes);
  return auditedTransaction(context.database, (db) => {
    const work = { context, db, actor: actorOf(request) };
    return once(work, request, write.sent, async () => {
      const changes = await write.plan(work);
      if (digest && digest !== (await digestOfChanges(changes))) {
        throw new Refusal(412, 'The data has changed since the preview. Nothing was saved.');
      }
      const action = typeof write.action === 'string' ? write.action : write.action(changes);
      await commit(work, changes, { ...event, action });
      return write.answer(work, changes);
    });
  });
}
