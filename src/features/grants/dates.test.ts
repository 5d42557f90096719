import { afterEach, expect, it, vi } from 'vitest';
import { utcOf } from '../../../core/loose';
import { momentOf, SHORTCUTS, suits } from './form/shortcuts';

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['America/Los_Angeles', '2026-03-01', '2026-03-01T00:00:00.000Z'],
  ['Europe/Berlin', '2026-03-29 02:30:00', '2026-03-29T02:30:00.000Z'],
  ['Europe/Berlin', '2026-03-29T04:30:00+02:00', '2026-03-29T02:30:00.000Z'],
  ['Asia/Tokyo', 1_774_751_400, '2026-03-29T02:30:00.000Z'],
  ['Asia/Tokyo', 1_774_751_400_000, '2026-03-29T02:30:00.000Z'],
  ['UTC', null, ''],
])('in %s reads %s as %s', (zone, given, iso) => {
  vi.stubEnv('TZ', zone);
  expect(utcOf(given)).toBe(iso);
});

it("takes the shortcuts' periods from the UTC calendar", () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  const now = new Date('2028-03-01T02:30:45Z');
  const ends = SHORTCUTS.map((each) => [momentOf(each, 'start', now), momentOf(each, 'end', now)]);
  expect(ends.map((pair) => pair.join(' ').replaceAll('.000Z', ''))).toEqual([
    '2028-03-01T00:00:00 2028-03-01T23:59:59',
    '2028-02-29T00:00:00 2028-02-29T23:59:59',
    '2028-02-01T00:00:00 2028-02-29T23:59:59',
    '2028-03-01T00:00:00 2028-03-31T23:59:59',
    '2028-03-01T02:30:00 2028-03-01T02:30:00',
  ]);
});

it('offers for an end only the shortcuts that lie ahead', () => {
  const now = new Date('2028-03-31T23:59:00Z');
  expect(SHORTCUTS.filter((each) => suits(each, 'end'))).toEqual(
    SHORTCUTS.filter((each) => new Date(momentOf(each, 'end', now)) > now),
  );
});
