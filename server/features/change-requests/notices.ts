import { REQUESTS_PAGE } from '../../../core/approvals';
import { humanize } from '../../../core/fields';
import { HOUR_MS } from '../../../core/time';
import { subjectsOf } from '../../../domain/auditSubjects';
import type { Context, Work } from '../../context';
import { defineEffect } from '../../engine/effect';
import { enqueue } from '../../engine/outbox/outbox';
import { findAccount } from '../../identity/accounts';
import { sendQueued, type Mail } from '../../outbound/mail';
import { inUtc, type Message } from '../alarm-channels/formats';
import { tellOfRequest } from '../alarm-channels/telling';
import { approversOf, stepOf } from './people';
import { outlineOf, type Request } from './store';

/** Nobody is waiting to try again, so it outlasts an outage of the mail server. */
export const NOTICE = defineEffect<Mail>({
  name: 'notice',
  repeatable: () => true,
  retries: true,
  worthMs: 6 * HOUR_MS,
  send: ({ context }, mail) => sendQueued(context.mailer, mail),
});

/** Its headline, and who is told. The `approver` is the one who approved it. */
const NEWS = {
  proposed: ['waits for your approval', 'approvers'],
  overridden: ['was overridden without approval, and needs your review', 'approvers'],
  approved: ['was approved', 'author'],
  rejected: ['was rejected', 'author'],
  withdrawn: ['was withdrawn', 'author'],
  kept: ['will not be reverted', 'author'],
  applied: ['was applied', 'author'],
  reverted: ['was reverted', 'author'],
  partlyReverted: ['was not wholly reverted', 'author', 'approver'],
  notReverted: ['could not be reverted yet', 'author', 'approvers'],
  stale: ['is stale, and was not applied', 'author', 'approver'],
  missed: ['was missed', 'author', 'approvers'],
} as const;

export type News = keyof typeof NEWS;

const linkTo = (context: Context, id: number) => `${context.publicUrl()}${REQUESTS_PAGE}/${id}`;

const changeOf = ({ catalog }: Context, { action, resource }: Request) =>
  `${humanize(action)}, ${subjectsOf(catalog).get(resource)?.label ?? resource}`;

/** It holds no value of any record. Those are behind the link. */
function textOf(context: Context, request: Request): string {
  const { id, author, reason, runAt, revertAt, cause, skippedCount } = request;
  const { created, updated, removed, costEUR } = outlineOf(context, request);
  const facts = [
    ['Change', changeOf(context, request)],
    ['Records', created + updated + removed],
    ['Cost', costEUR && `${costEUR.toFixed(2)} EUR`],
    ['Author', author],
    ['Reason', reason],
    ['Runs at', runAt && inUtc(runAt)],
    ['Reverts at', revertAt && inUtc(revertAt)],
    ...request.steps.map((each) => [
      humanize(each.step),
      [each.by, each.reason ?? []].flat().join(': '),
    ]),
    ['Cause', cause?.message],
    ['Left as they are', skippedCount],
  ];
  const lines = facts.flatMap(([label, value]) => (value ? `${label}: ${value}` : []));
  return `${lines.join('\n')}\n\n${linkTo(context, id)}\n`;
}

/** Anyone may be reading a channel, so it gets neither the cost nor the cause of a failure. */
function messageOf(context: Context, request: Request, news: News): Message {
  const { id, state, author, reason, runAt } = request;
  const text = changeOf(context, request);
  return {
    type: `request.${news}`,
    timestamp: new Date().toISOString(),
    title: `Request ${id} ${NEWS[news][0].replace('your ', '')}`,
    text,
    facts: [
      ['Author', author],
      ['Reason', reason],
      ['Runs at', runAt && inUtc(runAt)],
    ],
    link: linkTo(context, id),
    data: { id, state, message: text, author, reason, runAt },
  };
}

/** Queues the news with the change that it tells of. Whoever caused it gets no mail. */
export async function tell({ context, db, actor }: Work, request: Request, news: News) {
  const [headline, ...groups]: readonly string[] = NEWS[news];
  const named = [
    groups.includes('author') && request.authorId,
    groups.includes('approver') && stepOf(request, 'approve')?.byId,
  ];
  const people = groups.includes('approvers') ? await approversOf(context, request) : [];
  for (const id of named) {
    const account = id && (await findAccount(context, { id }));
    if (account && !account.disabled) people.push(account);
  }
  const letter = {
    subject: `Pitboss request ${request.id} ${headline}`,
    text: textOf(context, request),
  };
  const effects = people.flatMap(({ id, email: to }) =>
    to && id !== actor.id
      ? { kind: NOTICE.name, lane: `notice ${id}`, payload: { to, ...letter } }
      : [],
  );
  await enqueue(db, effects);
  if (request.isProposed)
    await tellOfRequest({ context, db, actor }, messageOf(context, request, news));
}
