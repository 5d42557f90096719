import { expect, onTestFinished } from 'vitest';
import { SYSTEM } from '../../../context';
import { ok } from '../../../testing/client';

export const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString();

export const [IN_AN_HOUR, IN_TWO_HOURS] = [inSeconds(3600), inSeconds(7200)];

export const HELD = { status: 428, body: { code: 12 } };

export const ALL_VERBS = ['create', 'edit', 'remove'];

/** The request of a call that a test needs to be stored. */
export async function stored(call) {
  const { status, body } = await call;
  if (status !== 202) throw new Error(`Expected 202, got ${status}: ${JSON.stringify(body)}`);
  return body.request;
}

export function requestsOn(server) {
  const { admin } = server;
  const read = (request, client = admin) => ok(client.get(`/change-requests/${request.id}`));

  const removeRule = (id) =>
    server.context.submit({ actor: SYSTEM, via: 'command line' }, 'approval-rules.remove', { id });

  /** Moves a request's time to now, or to so many minutes ago, in place of waiting for it. */
  async function bringForward({ id }, time: 'runAt' | 'revertAt', minutesAgo = 0) {
    const dueAt = Date.now() - minutesAgo * 60_000;
    await server.context.database.writer
      .updateTable('change_requests')
      .set({ dueAt, [time]: new Date(dueAt).toISOString() })
      .where('id', '=', id)
      .execute();
  }

  async function until(request, state: string) {
    await expect.poll(async () => (await read(request)).state).toBe(state);
    return read(request);
  }

  return {
    read,
    until,
    bringForward,
    removeRule,
    step: (client, request, name: string, body = {}) =>
      client.post(`/change-requests/${request.id}/${name}`, body),
    /** A rule that lasts as long as the test. */
    rule: async (page: string, fields = {}) => {
      const rule = await ok(admin.post('/approval-rules', { page, verbs: ALL_VERBS, ...fields }));
      onTestFinished(() => removeRule(rule.id).catch(() => undefined));
      return rule;
    },
    run: (request) => bringForward(request, 'runAt').then(() => until(request, 'applied')),
    revert: (request) => bringForward(request, 'revertAt').then(() => until(request, 'reverted')),
  };
}
