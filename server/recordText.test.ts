import fc from 'fast-check';
import { expect, it } from 'vitest';
import { recordWriter } from './recordText';

it('writes records as JSON.stringify does, also where they share a value', () => {
  const records = fc.array(
    fc.dictionary(fc.string(), fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined })),
  );
  fc.assert(
    fc.property(records, (list) => {
      const all = [...list, ...list.map((record) => ({ ...record }))];
      expect(all.map(recordWriter())).toEqual(all.map((record) => JSON.stringify(record)));
    }),
    { seed: 8 },
  );
});
