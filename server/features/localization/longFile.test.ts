import { expect, test } from 'vitest';
import { ok } from '../../testing/client';
import { startLocalization } from './testing/localization';

const { upload, download } = await startLocalization();

test('a long file is saved as its preview said, and is exported as it came', async () => {
  const texts = Array.from({ length: 2100 }, (_, n) => [`t${(n * 11) % 2100}`, `Text ${n}`]);
  const file = JSON.stringify(Object.fromEntries(texts));
  const { digest, report } = await ok(upload('en', file, '?dryRun=true'));
  expect(report).toMatchObject({ newTerms: 2100, added: 2100, texts: { length: 100 } });
  expect(await ok(upload('en', file, `?digest=${digest}`))).toEqual({ report });
  const sorted = Object.fromEntries(texts.toSorted(([a], [b]) => (a < b ? -1 : 1)));
  expect(String(await download('/export/en.json'))).toBe(`${JSON.stringify(sorted, null, 2)}\n`);
});
