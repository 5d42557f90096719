import { act } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { vi } from 'vitest';
import { serve } from '../../../crud/testing/entityScreen';
import { api, server } from '../../../testing/server';

// The stored `closed` never follows a command here, as while a bulk change holds the database.
const ready = { closed: false, gameType: 4, options: {}, sourceIds: [1], hasLimits: true };

const TABLES = [
  { ...ready, id: 1, tableId: 101, name: 'Riga' },
  { ...ready, id: 2, tableId: 102, name: 'Malta' },
  { ...ready, id: 3, tableId: 103, name: 'Lima', sourceIds: [], hasLimits: false },
];

/** Lets time pass for the polls alone. */
export const holdPolls = () => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
export const pass = (seconds) => act(() => void vi.advanceTimersByTime(seconds * 1000));

/** A back end with three tables, of which Lima is closed. A test changes it as it goes. */
export function serveFloor(gameUrl = location.origin) {
  const floor = {
    statuses: { 101: 'betting', 102: 'playing', 103: 'closed' },
    rounds: undefined as object | undefined,
    names: { 101: 'Ilze', 102: null },
    outage: '',
    /** The next answer with statuses waits for this. */
    delay: Promise.resolve(),
    /** The ids of tables whose commands fail. */
    refusing: [] as string[],
    polls: [] as Request[],
    commands: [] as string[],
    keys: [] as (string | null)[],
    reasons: [] as (string | null)[],
    lists: serve('/tables', TABLES).lists,
  };
  const polled = (request, tables, rounds?) => {
    floor.polls.push(request);
    return floor.outage
      ? HttpResponse.json({ message: floor.outage }, { status: 502 })
      : HttpResponse.json({ tables, rounds });
  };
  serve('/game-types', [{ id: 4, name: 'Baccarat' }]);
  serve('/sources', [{ id: 1, name: 'Wheel' }]);
  server.use(
    http.get(`${gameUrl}/game-session/table-statuses/`, async ({ request }) => {
      const reply = polled(request, floor.statuses, floor.rounds);
      await floor.delay;
      return reply;
    }),
    http.post(`${gameUrl}/croupier/admin-dealer-names/`, ({ request }) =>
      polled(request, floor.names),
    ),
    http.put<{ id: string; action: string }>(api('/tables/:id/:action'), ({ params, request }) => {
      const { id, action } = params;
      floor.commands.push(`${id} ${action}`);
      floor.keys.push(request.headers.get('Idempotency-Key'));
      floor.reasons.push(request.headers.get('X-Reason'));
      if (floor.refusing.includes(id))
        return HttpResponse.json({ message: 'The wheel is jammed' }, { status: 409 });
      floor.statuses[id] = action === 'closeHand' ? 'closed' : 'waiting';
      return HttpResponse.json({
        ...TABLES.find(({ tableId }) => tableId === Number(id)),
        closed: action === 'closeHand',
        version: 1,
      });
    }),
  );
  return floor;
}
