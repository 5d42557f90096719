import {
  STEPS,
  type ChangeRequest,
  type Outline,
  type Sequel,
  type WholeRequest,
} from '../../../core/approvals';
import type { AuditItem, Preview } from '../../../core/audit/wire';
import { saying } from '../../../core/faults/fault';
import { pick } from '../../../core/values';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Actor, Context, Work } from '../../context';
import { operationNamed } from '../../engine/submit';
import { mayView } from '../../store/disclosure';
import { resourceNamed } from '../../store/query';
import { approversOf, stepOf, whyNot } from './people';
import { stopsOf, whyNotStart } from './stops';
import { OPEN, outlineOf, PREVIEW, readJson, type Request } from './store';

const AS_STORED = [
  'id',
  'state',
  'operation',
  'action',
  'resource',
  'key',
  'author',
  'via',
  'token',
  'reason',
  'createdAt',
  'runAt',
  'revertAt',
  'holds',
  'cause',
  'skipped',
  'skippedCount',
  'renewedAs',
] as const satisfies readonly (keyof Request & keyof ChangeRequest)[];

const OUTLINED = [
  'created',
  'updated',
  'removed',
  'effectCount',
  'costEUR',
  'maximumEUR',
  'digest',
] as const;

/** As in any preview, a record that only follows may be one that the viewer cannot open. */
function isShown(work: Work, item: AuditItem) {
  const resource = resourceNamed(work, item.resource);
  return !resource || mayView(work, resource);
}

export function presentRequest(context: Context, actor: Actor, request: Request): ChangeRequest {
  const { item, ...outline } = outlineOf(context, request);
  const { state, dueAt, runAt, steps } = request;
  const work = { context, db: context.database.reader, actor };
  const isOpen = OPEN.includes(state);
  return {
    ...(pick({ ...request }, AS_STORED) as Pick<Request, (typeof AS_STORED)[number]>),
    ...(pick(outline, OUTLINED) as Pick<Outline, (typeof OUTLINED)[number]>),
    item: item && isShown(work, item) ? item : null,
    next: isOpen ? (runAt ? 'run' : null) : dueAt === null ? null : 'revert',
    approver: stepOf(request, 'approve')?.by ?? null,
    overriddenBy: stepOf(request, 'override')?.by ?? null,
    reviewer: stepOf(request, 'review')?.by ?? null,
    steps: steps.map(({ step, by, at, reason }) => ({ step, by, at, reason })),
    can: STEPS.filter((step) => !whyNot(step, actor, request, context)),
  };
}

export async function previewFor(work: Work, request: Request): Promise<Preview> {
  const { context } = work;
  const preview = (await readJson(context, request.id, PREVIEW)) as Preview;
  return {
    ...preview,
    items: preview.items.filter((item) => isShown(work, item)),
  };
}

/** A command that was sent again after a kill has a second entry, with a `+`. */
export const entryOf = ({ db }: Work, { id }: Request) =>
  db
    .selectFrom('sys_audit_entries')
    .selectAll()
    .where('request', 'in', [`${id}`, `${id}+`])
    .orderBy('id', 'desc')
    .executeTakeFirst();

export async function sequelOf(work: Work, request: Request): Promise<Sequel | null> {
  const { context, db } = work;
  const entry = await entryOf(work, request);
  if (!entry) return null;
  for (const stop of (request.dueAt !== null && stopsOf(context, request)) || []) {
    const cause = await whyNotStart(work, stop);
    if (cause && cause !== 'done' && cause.key !== 'revert.started')
      return { ...saying(approvalFault('revert.foreseen', { cause })), isWell: false };
  }
  const first = await db
    .selectFrom('sys_audit_items')
    .select('key')
    .where((eb) => eb.and({ entryId: entry.id, position: 0 }))
    .executeTakeFirst();
  const operation = operationNamed(context, request.operation);
  return (first && (await operation?.sequel?.(work, first.key))) ?? null;
}

export async function presentWhole(work: Work, request: Request): Promise<WholeRequest> {
  const { context, actor } = work;
  const approvers = request.state === 'waiting' ? await approversOf(context, request) : [];
  return {
    ...presentRequest(context, actor, request),
    preview: await previewFor(work, request),
    possibleApprovers: approvers.map(({ username }) => username),
    entry: (await entryOf(work, request))?.id ?? null,
    sequel: await sequelOf(work, request),
  };
}
