import { afterAll, describe, expect, it, vi } from 'vitest';
import { Role } from '../core/access';
import { choicesOf } from '../core/fields';
import { writeCsv } from '../core/files/writeCsv';
import { headingFinder } from '../core/sheets/headings';
import { widgets } from '../resources/testing/widgets';
import { flagNewMessages } from '../server/features/chat-flags/following';
import { ok } from '../server/testing/client';
import { addOperator, addTable } from '../server/testing/records';
import { plantSecrets } from '../server/testing/secrets';
import { startServer } from '../server/testing/startServer';
import { matchColumns, synonymsOf, templateHeader } from '../src/crud/bulk/importForm';
import { sheetOf } from '../src/crud/tools/sheetOf';
import { createI18nProvider } from '../src/i18n/i18nProvider';
import { ENGLISH, languageOf, shownLanguage } from '../src/i18n/language';

// The console's export and its import form against the real server, which only a script may join.

// The choice of language is kept in the browser.
vi.mock('../src/i18n/locales', () => ({}));

const server = await startServer({ demo: true, resources: [widgets] });
const { admin } = server;
const { catalog } = server.context;
await plantSecrets(server);
await flagNewMessages(server.context);
// Names that are repeated, that hold commas, and that are another record's key.
await addTable(admin, 7001, { name: '101' });
await addTable(admin, 7002, { name: ' Riga, "Gold"; =1' });
const [, twin] = [await addOperator(admin, 'Twin'), await addOperator(admin, 'Twin')];
await server.addUser({ type: Role.Admin });
await server.addUser({ allowedPages: null, tables: [101, 7001, 7002], partners: [twin.id] });
await server.addUser({ allowedPages: ['/sources', '/gone'] });
await ok(
  admin.post('/approval-rules', { page: '/config', verbs: ['edit', 'remove'], fromRows: 9 }),
);
await ok(admin.post('/roles', { name: 'Groups', ssoGroups: ['CN=a, OU=b', 'CN=a'] }));
for (const value of ['5', '', null, '{"a":1}', true])
  await ok(admin.post('/aggr-config', { key: `holds ${JSON.stringify(value)}`, value }));
await ok(
  admin.post('/widgets', {
    code: '007',
    name: '-1 or =2',
    note: 'Two\r\nlines',
    rate: 1.234,
    active: false,
    tableId: 7001,
    operatorId: twin.id,
    startsAt: '2026-03-01T10:00:00.123Z',
    extras: { token: 'a copy', deep: [{ token: '' }] },
    vendor: { server: 'a', theirs: 1 },
  }),
);

async function recordsOf({ wire }) {
  const headers = { 'x-secrets': 'hidden' };
  const answer = await ok(admin.raw('GET', `${wire.path}?limit=1000`, undefined, headers));
  return answer.items ?? answer;
}

const LISTS = catalog.resources.filter(
  ({ name, menu }) => menu && !/^(limits|(softswiss-)?currencies)$/.test(name),
);

afterAll(() => shownLanguage.set(ENGLISH));

describe.each(['en', 'es', 'ja', 'ru'] as const)('in %s', async (locale) => {
  const book = locale === 'en' ? [] : (await import(`../src/i18n/books/${locale}.ts`)).default;
  const language = languageOf(locale, book);
  const { translate } = createI18nProvider(language);

  function speakingOf(resource) {
    const own = (key, declared) => translate(`resources.${resource.name}.${key}`, { _: declared });
    const field = ({ path, label }) => own(`fields.${path}`, label);
    return { resource, catalog, labels: { own, field } };
  }

  async function optionsFor({ own }, field) {
    if (field.listsPages)
      return catalog.pages.map(({ path, label }) => ({
        value: path,
        label: translate(`pages.${path.slice(1)}`, { _: label }),
      }));
    const fixed = choicesOf(field.item ?? field).map(({ value, label }) => ({
      value,
      label: own(`choices.${field.path}.${value}`, label),
    }));
    if (!field.reference) return fixed;
    const { key, select, wire } = catalog.get(field.reference);
    const named = (each) => ({ value: each[key.name], label: String(each[select.label.name]) });
    return [...fixed, ...(await recordsOf({ wire })).map(named)];
  }

  it.each(LISTS)('the export of $name, with every column, changes nothing', async (resource) => {
    shownLanguage.set(language);
    const speaking = speakingOf(resource);
    const { labels } = speaking;
    const { columns } = resource.list;
    const shown = [
      ...columns.map((each) => ({
        ...each,
        label: labels.own(`columns.${each.name}`, each.label),
      })),
      ...resource.fields
        .filter((field) => !field.writeOnly && !columns.some(({ name }) => name === field.name))
        .map((field) => ({ field, name: field.name, label: labels.field(field) })),
    ].filter(({ name }) => name !== resource.key.name);
    const workedOut = columns.filter(({ name, field }) => name !== field.name);
    const slots = {
      exported: Object.fromEntries(workedOut.map(({ name }) => [name, () => 'Any'])),
    };
    const source = {
      ...speaking,
      slots,
      shown,
      translate,
      optionsFor: (field) => optionsFor(labels, field),
    };
    const { header, rows } = await sheetOf(source, recordsOf(resource));

    const text = writeCsv(header, rows);
    const matched = [...matchColumns(speaking, new TextEncoder().encode(text))];
    const translated = {
      columns: Object.fromEntries(matched.map(([heading, target]) => [heading, target.name])),
      words: synonymsOf(speaking, translate),
    };
    // In English it needs no help.
    const form = { file: new File([text], 'export.csv'), ...(locale !== 'en' && translated) };
    const answer = await ok(admin.multipart(`${resource.wire.path}/import?dryRun=true`, form));
    expect(rows.length).toBeGreaterThan(0);
    expect(answer).toMatchObject({ items: [], unchanged: rows.length });

    const find = headingFinder(resource, catalog, labels);
    const fields = templateHeader(speaking)
      .map(find)
      .map((each) => (each?.field ?? each?.standsFor)?.path);
    expect(fields).toEqual([...new Set(fields.filter(Boolean))]);
  });
});
