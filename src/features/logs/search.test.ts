import { expect, test } from 'vitest';
import { linkOf, today, BLANK_DRAFT, problemsOf, readLink, searchOf } from './search';

const PLAYER = { uid: '000417', operator: '4' };

test.each([
  [
    { ...PLAYER, roundId: ' 7 ' },
    { ...PLAYER, roundId: '7' },
  ],
  [
    { userKey: 'k', operator: '4', transactionId: 't' },
    { userKey: 'k', operator: '4', transactionId: 't' },
  ],
  [PLAYER, undefined],
  [{ uid: ' ', operator: '4', roundId: '7' }, undefined],
  [{ uid: '1', roundId: '7' }, undefined],
])('%j searches for %j', (typed, search) => {
  expect(searchOf({ ...BLANK_DRAFT, ...typed })).toEqual(search);
});

test.each([
  ['12:00:01', '2025-12-31T12:00:01.999Z'],
  ['12:00:00', '2026-01-01T12:00:00.000Z'],
  ['00:30:00', '2026-01-01T00:30:00.999Z'],
])('from noon to %s ends at %s, and its link leads back to the same form', (end, endTime) => {
  const draft = { ...BLANK_DRAFT, ...PLAYER, date: '2025-12-31', end };
  const search = searchOf(draft);
  expect(search).toEqual({ ...PLAYER, startTime: '2025-12-31T12:00:00.000Z', endTime });
  expect(readLink(new URLSearchParams(search).toString())).toEqual({ draft, search });
});

test.each([
  [{ date: '2999-01-01' }, { date: 'future' }],
  [{ date: '2026-02-30' }, { date: 'date' }],
  [{ date: 'incomplete' }, { date: 'date' }],
  [
    { date: '2026-03-01', start: '', end: 'incomplete' },
    { start: 'required', end: 'time' },
  ],
])('%j is refused, not left out', (typed, problems) => {
  const draft = { ...BLANK_DRAFT, ...PLAYER, roundId: '7', ...typed };
  expect([problemsOf(draft), searchOf(draft)]).toEqual([problems, undefined]);
});

test.each([
  ['2026-03-02T12:00:01Z', 'tooLong'],
  ['2026-03-01T12:00:00Z', 'order'],
  ['2026-03-01T13:00:00', 'unreadable'],
  ['', 'unreadable'],
])('a link from noon to "%s" does not run', (end, problem) => {
  const link = readLink(`uid=1&operator=4&roundId=7&startTime=2026-03-01T12:00:00Z&endTime=${end}`);
  expect([link.problem, link.search]).toEqual([problem, undefined]);
});

test('keeps a preset in its link, and searches by its day', () => {
  const link = 'uid=u&operator=1&date=yesterday&start=00%3A00%3A00&end=23%3A59%3A59';
  const { draft, search } = readLink(link);
  const day = new Date(Date.parse(today()) - 1).toISOString().slice(0, 10);
  expect(search).toEqual({
    uid: 'u',
    operator: '1',
    startTime: `${day}T00:00:00.000Z`,
    endTime: `${day}T23:59:59.999Z`,
  });
  expect(new URLSearchParams(linkOf(draft)).toString()).toBe(link);
});
