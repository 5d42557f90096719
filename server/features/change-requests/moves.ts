import { REQUESTS } from '../../../core/approvals';
import { SERVER, type Context, type Work } from '../../context';
import type { Db } from '../../db/database';
import { announce } from '../../engine/announce';
import { tell, type News } from './notices';
import { asStored, findRequest, OPEN, PREVIEW, tables, type Request } from './store';

/** The only way in which a stored request changes. Call it under the audit's lock. */
export async function move(work: Work, from: Request, changes: Partial<Request>, news?: News) {
  const [db, { id }] = [tables(work.db), from];
  const values = { ...changes, version: from.version + 1 };
  const request = { ...from, ...values };
  await db.updateTable('change_requests').set(asStored(values)).where('id', '=', id).execute();
  announce(work, REQUESTS, [{ key: `${id}` }]);
  if (news) await tell(work, request, news);
  if (OPEN.includes(request.state)) return;

  if (request.dueAt === null)
    await db.deleteFrom('change_request_marks').where('requestId', '=', id).execute();
  const hasRun = ['applied', 'reverted'].includes(request.state);
  if (!hasRun) await work.db.deleteFrom('sys_rule_counts').where('request', '=', `${id}`).execute();
  // The input can hold a password, so it is kept only while it can be proposed afresh.
  if (request.isNews && ['stale', 'missed'].includes(request.state)) return;
  const parts = db.deleteFrom('change_request_parts').where('requestId', '=', id);
  await parts.where('name', '<>', PREVIEW).execute();
}

/** Someone else has moved the request on since it was read. */
export class Overtaken extends Error {}

export async function needUnmoved(db: Db, { id, version }: Request): Promise<void> {
  if ((await findRequest(db, id)).version !== version) throw new Overtaken();
}

export interface Move {
  from: Pick<Request, 'id' | 'version'>;
  changes: Partial<Request>;
  news?: News;
  /** The audit entry's. Without it there is none. */
  action?: string;
}

export const MOVE = `${REQUESTS}.move`;

/** The server's own move. False if the request is no longer as it was read. */
export const moveByServer = async (context: Context, wanted: Move) =>
  (await context.submit(SERVER, MOVE, wanted)) === true;

export const eventAbout = ({ id }: Pick<Request, 'id'>) => ({ resource: REQUESTS, key: `${id}` });
