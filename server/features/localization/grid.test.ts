import { expect, test } from 'vitest';
import { ok, refusedAt } from '../../testing/client';
import { startLocalization } from './testing/localization';

const { server, admin, terms, keys, languages, upload } = await startLocalization();
const addTerm = (term) => admin.post('/localization/terms', term);
const translate = ({ id }, code, text, previous?) =>
  admin.put(`/localization/terms/${id}/texts/${code}`, { text, previous });

test('a first start has four languages, and English is locked', async () => {
  expect((await languages()).map(({ code }) => code)).toEqual(['en', 'es', 'ja', 'ru']);
  expect((await admin.put('/localization/languages/1', { code: 'xx' })).status).toBe(409);
  expect((await admin.delete('/localization/languages/1?withTexts=true')).status).toBe(409);
  const add = (code) => admin.post('/localization/languages', { name: 'Other', code });
  expect(await add('ES')).toMatchObject(refusedAt('code', 'already', 409));
  expect(await add('../x')).toMatchObject(refusedAt('code', 'language code'));
});

test('a key is unique, and its case counts', async () => {
  expect(await ok(addTerm({ key: 'ok', english: 'Fine ' }))).toMatchObject({
    texts: { en: 'Fine ' },
  });
  await ok(addTerm({ key: 'OK' }));
  expect(await addTerm({ key: ' ok ' })).toMatchObject(refusedAt('key', 'already', 409));
});

test('languages of one term do not collide, and a cell is never overwritten unseen', async () => {
  const term = await ok(addTerm({ key: 'win' }));
  await Promise.all([ok(translate(term, 'es', ' Ganas\n ')), ok(translate(term, 'ru', 'Победа'))]);
  expect((await translate(term, 'ru', 'Выигрыш')).status).toBe(412);
  expect((await translate(term, 'ru', 'Выигрыш', 'Other')).status).toBe(412);
  expect((await ok(translate(term, 'ru', 'Выигрыш', 'Победа'))).texts).toEqual({
    es: ' Ganas\n ',
    ru: 'Выигрыш',
  });
  expect((await ok(translate(term, 'es', '', ' Ganas\n '))).texts).toEqual({ ru: 'Выигрыш' });
  expect(await translate(term, 'ru', undefined, 'Выигрыш')).toMatchObject(refusedAt('text'));
  expect((await translate(term, 'xx', 'a')).status).toBe(404);
  expect((await translate({ id: 999 }, 'ru', 'a')).status).toBe(404);
});

test('the grid filters by text in any language, by group and by what is missing', async () => {
  await ok(upload('es', '{"bet": {"max": "Máx 50%", "min": "Mín"}, "bets": {"all": "Todo"}}'));
  await ok(upload('ru', '{"bet.max": "Максимум"}'));
  expect(await keys({ search: 'МАКС' })).toEqual(['bet.max']);
  expect(await keys({ search: '%' })).toEqual(['bet.max']);
  expect(await keys({ group: 'bet' })).toEqual(['bet.max', 'bet.min']);
  expect(await keys({ group: 'bet', missing: '2,4' })).toEqual(['bet.min']);
  expect((await ok(admin.get('/localization/groups'))).items).toEqual([
    { name: 'bet', terms: 2 },
    { name: 'bets', terms: 1 },
  ]);
});

test('a term takes its translations with it', async () => {
  const term = await ok(addTerm({ key: 'gone', english: 'Gone' }));
  await ok(admin.delete(`/localization/terms/${term.id}`));
  expect((await server.rows('translations')).filter(({ text }) => text === 'Gone')).toEqual([]);
});

test('a language with 5,000 translations is paged, and goes only when that is confirmed', async () => {
  const { id } = await ok(admin.post('/localization/languages', { name: 'Dutch', code: 'nl-BE' }));
  const rows = Array.from({ length: 5000 }, (_, index) => `many.${1000 + index};Tekst ${index}`);
  await ok(upload('nl-BE', `key;nl-BE\n${rows.join('\n')}`));
  expect(await terms({ group: 'many', offset: 4999 })).toMatchObject([
    { key: 'many.5999', texts: { 'nl-BE': 'Tekst 4999' } },
  ]);
  expect(await admin.delete(`/localization/languages/${id}`)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('Translations (5000)') },
  });
  await ok(admin.delete(`/localization/languages/${id}?withTexts=true`));
  expect(await keys({ search: 'Tekst' })).toEqual([]);
});

test('the page is the right', async () => {
  const outsider = await server.as(4, { allowedPages: ['/tables'] });
  expect((await outsider.get('/localization/terms')).status).toBe(403);
  expect((await outsider.post('/localization/deploy', {})).status).toBe(403);
});
