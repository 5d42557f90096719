import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ok } from '../../testing/client';
import { startLocalization } from './testing/localization';

test("Frigate's nested files import whole, export as they came, and stay within 100%", async () => {
  const { languages, upload, download } = await startLocalization();
  const counts = { en: 246, es: 259, ja: 239, ru: 259 };
  for (const [code, added] of Object.entries(counts)) {
    const file = readFileSync(`${process.env.SAMPLES_DIR}/i18n-frigate/${code}.json`, 'utf8');
    expect((await ok(upload(code, file))).report.added).toBe(added);
    const exported = await download(`/export/${code}.json?nested=true`);
    expect(JSON.parse(String(exported))).toEqual(JSON.parse(file));
  }
  for (const { code, translated, terms } of await languages()) {
    expect(translated).toBe(counts[code]);
    expect(translated).toBeLessThanOrEqual(terms);
  }
});
