import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { catalog } from '../../resources/catalog';
import { startServer } from '../../server/testing/startServer';
import { inProject } from '../tasks/commands.js';
import { routesPage, settingsPage } from './reference';

const read = (file) => readFileSync(inProject(file), 'utf8');
const inDocs = readdirSync(inProject('docs'), { recursive: true }).map((name) =>
  path.join('docs', name),
);
const manual = inDocs.filter((file) => file.endsWith('.md'));
const pages = [...manual, 'README.md', 'CHANGELOG.md', 'CONTRIBUTING.md'];

const links = pages.flatMap((page) =>
  [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, to, anchor]) => ({
    page,
    file: to ? path.join(path.dirname(page), to) : page,
    anchor,
  })),
);
const anchorsOf = (file) =>
  read(file)
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

it('has the settings that the server reads', async () => {
  await expect(settingsPage()).toMatchFileSnapshot(inProject('docs/reference/settings.md'));
});

it('has the routes that the server answers', async () => {
  const { admin } = await startServer();
  const page = routesPage((await admin.get('/openapi.json')).body, catalog.resources);
  await expect(page).toMatchFileSnapshot(inProject('docs/reference/routes.md'));
});

it('links only to what exists, and to each of its pages and pictures', () => {
  const leadsSomewhere = ({ file, anchor }) =>
    existsSync(inProject(file)) && (!anchor || anchorsOf(file).includes(anchor));
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
  const linked = links.map(({ file }) => file);
  expect(inDocs.filter((file) => path.extname(file) && !linked.includes(file))).toEqual([]);
});

it('names only source files that exist', () => {
  const named = pages.flatMap(
    (page) =>
      read(page).match(
        /(?<=`)(\.ci|core|domain|server|src|simulator|cypress|scripts)\/[\w./-]*(?=`)/g,
      ) ?? [],
  );
  // The guide has its reader make these.
  const missing = named.filter((file) => !existsSync(inProject(file)) && !file.includes('/halls/'));
  expect(missing).toEqual([]);
});

it('stays under 24,000 words', () => {
  expect(manual.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThan(24_000);
});
