import { playerPath } from '../../../../domain/players/wire';
import { ok } from '../../../testing/client';
import { flagNewMessages } from '../../chat-flags/following';
import { startGrants } from '../../grants/testing/startGrants';

export const at = (minutes: number) =>
  new Date(Date.UTC(2026, 2, 1) + minutes * 60_000).toISOString();

/** A server on which player `Ab7` has something of everything, and namesakes at other operators. */
export async function startStory() {
  const { server, admin, platform, operatorId, aWazdan, anIssue } = await startGrants();

  let count = 0;
  const said = (playerId, time, more = {}) => ({
    id: `m${++count}`,
    at: time,
    tableId: 1,
    type: 'user',
    message: 'Hello',
    operatorId,
    playerId,
    ...more,
  });
  const logged = (uid, time, more = {}) => ({
    id: `l${++count}`,
    at: time,
    operatorId,
    uid,
    message: 'debit',
    ...more,
  });
  const chat = (...messages) => ok(platform('/chat-messages', { messages }));
  const log = (...logs) => ok(platform('/logs', { logs }));

  const ask = (playerId, query = {}, client = admin, operator = operatorId) =>
    client.get(playerPath({ operatorId: operator, playerId }), query);
  const story = (...given: Parameters<typeof ask>) => ok(ask(...given));

  await flagNewMessages(server.context);
  await chat(
    said('Ab7', at(10), { playerName: 'Anita' }),
    said('Ab7', at(30), { playerName: 'Иванова', tableId: 2, message: 'I want to kill myself' }),
    said('Ab7', at(20), { playerName: '[erased]' }),
    said('Ab7', at(21)),
    said('Ab7', at(1), { playerName: 'Stranger', operatorId: 1 }),
    said('ab7', at(2), { playerName: 'Lower' }),
  );
  await log(
    logged('Ab7', at(5), { tableId: 2, roundId: 'R 1/2', userKey: 'session' }),
    logged('Ab7', at(25), { tableId: 1, details: { amount: 5 } }),
    logged(undefined, at(900), { userKey: 'session', message: 'timeout' }),
    logged('other', at(26), { userKey: 'Ab7' }),
    logged('Ab7', at(0), { operatorId: 2 }),
  );
  await ok(admin.post('/softswiss/freespins/add', anIssue({ userId: 'Ab7' })));
  await ok(admin.post('/wazdan-freespins/add', aWazdan({ playerId: 'Ab7' })));
  await ok(
    admin.post('/chat-history/block-user', {
      partnerId: operatorId,
      playerId: 'Ab7',
      reason: 'Rude',
    }),
  );
  await ok(admin.post('/chat-history/block-user', { partnerId: 1, playerId: 'silent' }));
  await flagNewMessages(server.context);

  return { server, admin, anIssue, said, logged, chat, log, ask, story };
}
