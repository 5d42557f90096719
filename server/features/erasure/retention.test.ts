import { describe, expect, it } from 'vitest';
import { retentionJob } from '../../engine/sideWrite';
import { readSettings } from '../../settings';
import { ok } from '../../testing/client';
import { startLive } from '../../testing/startLive';
import { removingOldMessages } from '../chat/retention';
import { removingOldLogs } from '../logs/retention';
import { playersOf } from './testing/players';

const live = await startLive();
const { server, admin } = live;
const { ago, said, logged, say, log, pathOf, chatOf, logsOf } = playersOf(live, 2);

describe('the retention', () => {
  it('is set apart for chat and logs, and falls back on the common setting', () => {
    const daysWith = (env) => readSettings(env).retentionDays;
    expect(daysWith({})).toEqual({ chat: Infinity, logs: Infinity });
    expect(daysWith({ PITBOSS_RETENTION_DAYS: '100', PITBOSS_CHAT_RETENTION_DAYS: '90' })).toEqual({
      chat: 90,
      logs: 100,
    });
    expect(
      daysWith({ PITBOSS_RETENTION_DAYS: '100', PITBOSS_LOG_RETENTION_DAYS: 'forever' }),
    ).toEqual({ chat: 100, logs: Infinity });
    expect(() => daysWith({ PITBOSS_LOG_RETENTION_DAYS: '9' })).toThrow('from 90');
  });

  it('spares a player on hold and the answers to them, until the hold is released', async () => {
    const old = (minutes = 0) => ({ at: ago(100 * 24 * 60 - minutes), tableId: 2 });
    await say(
      ...Array.from({ length: 250 }, () => said('held', 'H', 'Mine', old())),
      said('held', 'H', 'Elsewhere', { ...old(), operatorId: 1 }),
      said(undefined, undefined, 'Answer', { ...old(1), type: 'admin' }),
      said(undefined, undefined, 'Much later', { ...old(500), type: 'admin' }),
    );
    const then = { at: old().at, roundId: 'old' };
    await log(
      logged('held', {}, { ...then, userKey: 'hk' }),
      logged(undefined, {}, { ...then, userKey: 'hk' }),
      logged('free', {}, then),
    );
    await ok(admin.post(`${pathOf('held')}/hold`, { reason: 'Dispute' }));
    async function leftWith(retentionDays) {
      const context = {
        ...server.context,
        settings: { ...server.context.settings, retentionDays },
      };
      await retentionJob(context, 'chat', removingOldMessages).run();
      await retentionJob(context, 'logs', removingOldLogs).run();
      const texts = (await chatOf({ endDate: ago(1000), limit: 1000 })).map(
        ({ message }) => message,
      );
      const found = await Promise.all(
        [{ userKey: 'hk' }, { uid: 'free' }].map((who) => logsOf({ ...who, roundId: 'old' })),
      );
      return [texts.length, [...new Set(texts)], ...found.map(({ length }) => length)];
    }
    expect(await leftWith({ chat: 90, logs: Infinity })).toEqual([251, ['Answer', 'Mine'], 2, 1]);
    expect(await leftWith({ chat: 90, logs: 90 })).toEqual([251, ['Answer', 'Mine'], 2, 0]);
    await ok(admin.delete(`${pathOf('held')}/hold`));
    expect(await leftWith({ chat: 90, logs: 90 })).toEqual([0, [], 0, 0]);
  });
});
