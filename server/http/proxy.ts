import type { FastifyInstance } from 'fastify';
import { asText } from '../../core/values';
import type { Context } from '../context';
import type { Db } from '../db/database';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import { StartError, type Settings } from '../settings';

export function needTrustedProxy(settings: Settings): void {
  if (settings.publicUrl?.startsWith('https:') && !settings.trustedProxies) {
    throw new StartError(
      "An https PITBOSS_PUBLIC_URL means that a proxy is in front, and all staff would be audited and rate-limited as its address. Set PITBOSS_TRUSTED_PROXIES to the proxy's address, such as 127.0.0.1.",
    );
  }
}

export const ECHO_PATH = '/api/v1/echo';
export const MARK_HEADER = 'x-pitboss-mark';

/** Tells this data from all other, also from a restored copy: its newest audit entry. */
export async function markOf(db: Db): Promise<string> {
  const head = await db.selectFrom('sys_audit_head').selectAll().executeTakeFirst();
  return `${head?.sequence} ${head?.hash}`;
}

export async function hasMark(db: Db, mark: unknown): Promise<boolean> {
  const [, id = 0, hash = ''] = /^(\d{1,15}) ([\da-f]{64})$/.exec(asText(mark)) ?? [];
  const entry = db.selectFrom('sys_audit_entries').select('id').where('id', '=', Number(id));
  return Boolean(await entry.where('hash', '=', hash).executeTakeFirst());
}

/** How a request arrived. */
export interface Echo {
  mark: string;
  /** The address of its connection, which is the proxy's if there is one. */
  peer: string;
  isForwarded: boolean;
  isBelieved: boolean;
  host: string;
  httpVersion: string;
  /** That of the running server. */
  publicUrl?: string;
}

/** For `pitboss doctor`. It names an inner address, so only someone who can read the data gets it. */
export function addEcho(app: FastifyInstance, { database, settings }: Context): void {
  const options = { config: { access: 'public' }, schema: { hide: true } } as const;
  app.get(ECHO_PATH, options, async ({ headers, ips = [], raw }): Promise<Echo> => {
    if (!(await hasMark(database.reader, headers[MARK_HEADER])))
      throw new Refusal(404, serverFault('request.notFound'));
    return {
      mark: await markOf(database.reader),
      peer: asText(raw.socket.remoteAddress).replace(/^::ffff:/, ''),
      isForwarded: 'x-forwarded-for' in headers,
      isBelieved: ips.length > 1,
      host: asText(headers.host),
      httpVersion: raw.httpVersion,
      publicUrl: settings.publicUrl,
    };
  });
}
