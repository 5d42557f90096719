import { expect, it } from 'vitest';
import { stretchesAfter, trailAfter, wasAway, type Stretch, type Trail } from './sessions';

const EVERY_MS = 2000;
const FAILED = { fault: { key: 'outside.noGame', params: {} } };

/** A name, null for nobody, undefined for a table that was left out, or false for no answer. */
type Said = string | null | undefined | false;

function record(looks: { at: number; said: Said }[]) {
  let [all, before]: [Stretch[], Trail?] = [[]];
  for (const { at, said } of looks) {
    const look = { at, names: said === false ? FAILED : { tables: { 1: said } } };
    const isBack = wasAway(before, at, EVERY_MS);
    all = [...all.slice(0, -1), ...stretchesAfter(1, all.at(-1), look, { before, isBack })];
    before = trailAfter(before, look, at);
  }
  return all;
}

const told = (...answers: Said[]) =>
  record(answers.map((said, index) => ({ at: (index + 1) * EVERY_MS, said }))).map(
    (each) => `${each.dealerName ?? each.cause ?? 'nobody'} ${each.startedAt / EVERY_MS}`,
  );

it('passes over one missed answer only between two that agree', () => {
  expect(told('A', false, 'A', false, 'A')).toEqual(['A 1']);
  expect(told('A', 'A', false, 'B')).toEqual(['A 1', 'engine 2', 'B 4']);
  expect(told('A', 'A', false, false, 'A')).toEqual(['A 1', 'engine 2', 'A 5']);
  expect(told('A', null, undefined)).toEqual(['A 1', 'nobody 2', 'unreported 3']);
});

it.each([1, 2, 3])('agrees with the looks, and leaves no overlap or hole (seed %d)', (seed) => {
  const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  const ANSWERS: Said[] = ['A', 'A', 'A', 'A', 'B', null, undefined, false, false];
  let time = 1000;
  const looks = Array.from({ length: 500 }, () => ({
    at: (time += [500, 2000, 2000, 2000, 2000, 4000, 6000, 90_000][random(8)]),
    said: ANSWERS[random(ANSWERS.length)],
  }));
  const all = record(looks);

  expect(all[0].startedAt).toBe(looks[0].at);
  expect(all.map(({ endedAt }) => endedAt)).toEqual([
    ...all.slice(1).map(({ startedAt }) => startedAt),
    null,
  ]);
  expect(all.filter(({ startedAt, endedAt }) => (endedAt ?? time) < startedAt)).toEqual([]);

  const claims = ({ kind, dealerName }: Stretch) =>
    kind === 'gap' ? undefined : (dealerName ?? null);
  const answered = looks.filter(({ said }) => said !== false);
  for (const [index, { at, said }] of answered.entries()) {
    const here = all.filter(({ startedAt, endedAt }) => startedAt <= at && at <= (endedAt ?? at));
    expect(here.map(claims)).toContain(said);
    const next = answered[index + 1];
    if (!next) break;
    // The time up to the next answer is claimed exactly if it was watched.
    const run = looks.filter((look) => look.at >= at && look.at <= next.at);
    const isSteady = run.slice(1).every((look, place) => look.at - run[place].at <= 5000);
    const isKnown = isSteady && (run.length === 2 || (run.length === 3 && next.said === said));
    const between = all.filter((each) => each.startedAt < next.at && (each.endedAt ?? time) > at);
    expect([...new Set(between.map(claims))]).toEqual([isKnown ? said : undefined]);
  }
});
