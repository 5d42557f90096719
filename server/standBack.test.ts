import { setTimeout } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { behindBulkChange, noteRequest, standingBack } from './standBack';

let [now, clock] = [0, undefined];
beforeEach(() => {
  // Whatever an earlier test file has left under way is then long past.
  now = performance.now() + 1e9;
  clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => clock.mockRestore());

const isWaiting = (work) => Promise.race([work.then(() => false), setTimeout(20, true)]);

function afterAWhile() {
  const standBack = standingBack();
  now += 50;
  return standBack;
}

it('lets short work go on beside other requests', async () => {
  const standBack = standingBack();
  now += 20;
  const end = noteRequest();
  expect(await isWaiting(standBack())).toBe(false);
  end();
});

it('stops long work until a brief request is over', async () => {
  const [standBack, end] = [afterAWhile(), noteRequest()];
  const resting = standBack();
  expect(await isWaiting(resting)).toBe(true);
  end();
  await resting;
});

it('gives long work its share, however many requests come', async () => {
  const [standBack, end] = [afterAWhile(), noteRequest()];
  const resting = standBack();
  now += 31;
  await resting;
  now += 9;
  expect(await isWaiting(standBack())).toBe(false);
  end();
});

it('does not wait for its own request, or for other long work', async () => {
  const [endOwn, standBack] = [noteRequest(), standingBack()];
  now += 50;
  expect(await isWaiting(standBack())).toBe(false);
  const end = noteRequest();
  now += 1000;
  expect(await isWaiting(standBack())).toBe(false);
  endOwn();
  end();
});

it('does not wait for a save that is waiting for it', async () => {
  const [standBack, end] = [afterAWhile(), noteRequest()];
  const resting = standBack();
  const saving = behindBulkChange(resting);
  expect(await isWaiting(resting)).toBe(false);
  await saving;
  end();
});
