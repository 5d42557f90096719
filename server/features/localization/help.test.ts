import { expect, test } from 'vitest';
import { ok, refusedAt } from '../../testing/client';
import { startLocalization } from './testing/localization';

const { admin, download } = await startLocalization();
const BASE = '/localization/help-and-tournaments';
const addFolder = (gameFolder, type = 'help') =>
  admin.post(`${BASE}/folders`, { type, gameFolder });
const save = (path, text, headers = {}) =>
  admin.raw('POST', `${BASE}/${path}`, text, { 'content-type': 'text/markdown', ...headers });

test('a folder is unique within its type, and its name is one segment', async () => {
  await ok(addFolder('poker'));
  await ok(addFolder('poker', 'tournaments'));
  expect(await addFolder('Poker')).toMatchObject(refusedAt('gameFolder', 'exists', 409));
  expect(await addFolder('../x')).toMatchObject(refusedAt('gameFolder'));
});

test('a text comes back as it was saved, and is not overwritten unseen', async () => {
  const { id } = await ok(addFolder('roulette'));
  await ok(admin.post('/localization/languages', { name: 'Portuguese', code: 'pt-BR' }));
  const path = 'help/roulette/pt-BR.md';
  const text = '    código\n\n# Regras  \n';
  expect((await admin.get(`${BASE}/${path}`)).status).toBe(404);
  expect(await ok(save(path, text, { 'if-match': '"0"' }))).toEqual({ version: 1 });
  expect((await save(path, 'Other', { 'if-match': '"0"' })).status).toBe(412);
  expect(String(await download(`/help-and-tournaments/${path}`))).toBe(text);
  expect((await ok(admin.get(`${BASE}/folders/${id}`))).versions).toEqual({ 'pt-BR': 1 });

  expect((await admin.delete(`${BASE}/folders/${id}`)).body.message).toContain('Portuguese');
  await ok(save(path, '', { 'content-type': 'text/plain' }));
  await ok(admin.delete(`${BASE}/folders/${id}`));
  expect((await save(path, text)).status).toBe(404);
});
