import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Role } from '../../core/access';
import { ok } from '../testing/client';
import { addOperator, addPartner } from '../testing/records';
import { startServer } from '../testing/startServer';
import { arrayInParts, goingThrough, objectInParts } from './jsonInParts';

it('writes any list as JSON would, also where whole parts come to nothing', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.option(fc.string(), { freq: 2 }), { maxLength: 60 }),
      async (list) => {
        const next = goingThrough(list, (some) =>
          some.flatMap((item) => (item ? JSON.stringify(item) : [])),
        );
        const written = await text(objectInParts('items', next, () => ({ more: 1 })));
        expect(written).toBe(JSON.stringify({ items: list.filter(Boolean), more: 1 }));
      },
    ),
    { seed: 1 },
  );
});

it('reads large items one at a time', async () => {
  const counts: number[] = [];
  const large = Array.from({ length: 7 }, () => 'x'.repeat(200_000));
  await text(arrayInParts(goingThrough(large, (some) => (counts.push(some.length), some))));
  expect(counts).toEqual([4, 1, 1, 1]);
});

it('answers a short list whole, and a long one in parts and in order', async () => {
  const server = await startServer();
  const { admin } = server;
  await addPartner(admin, 'Group');
  const names = Array.from({ length: 12 }, (_, index) => `Brand ${99 - index}`);
  const extra = 'x'.repeat(40_000);
  for (const [index, name] of names.entries())
    await addOperator(admin, name, {
      settings: { extra },
      ...(index < 2 && { partnerGroupId: 1 }),
    });
  const get = (query) =>
    fetch(`${server.url}/api/v1/operators?orderBy=name&${query}`, {
      headers: { authorization: `Bearer ${admin.token}`, 'accept-encoding': 'identity' },
    });
  expect((await get('limit=1')).headers.has('content-length')).toBe(true);
  const long = await get('offset=1');
  expect(long.headers.has('content-length')).toBe(false);
  const { items, pagination } = await long.json();
  expect(items.map(({ name }) => name)).toEqual(names.toReversed().slice(1));
  expect(pagination).toEqual({ limit: 25, offset: 1, totalCount: 12 });

  expect((await ok(admin.get('/operators/groups')))[1]).toEqual({ group: 1, keys: [2, 1] });
  const partner = await server.as(Role.Partner, { partners: [1] });
  expect(await ok(partner.get('/operators/groups'))).toEqual([{ group: 1, keys: [1] }]);
});
