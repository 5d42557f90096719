import { http, HttpResponse } from 'msw';
import { beforeEach, describe, expect, it } from 'vitest';
import { catalog } from '../crud/testing/entityScreen';
import { api, server } from '../testing/server';
import { signInAs } from '../testing/signedIn';
import { createDataProvider } from './dataProvider';
import { existingBody } from './existingRecords';

const provider = createDataProvider(catalog);
const rows = Array.from({ length: 230 }, (_, index) => ({ _id: `m${index}`, code: `W${index}` }));

function answer(path, reply) {
  const queries = [];
  server.use(
    http.get(api(path), ({ request }) => {
      const query = new URL(request.url).searchParams;
      queries.push(decodeURIComponent(query.toString()));
      return HttpResponse.json(reply(Number(query.get('offset')), Number(query.get('limit'))));
    }),
  );
  return queries;
}

const capped = (offset, limit) => rows.slice(offset, offset + Math.min(limit, 50));

beforeEach(() => signInAs({ capabilities: [] }));

describe.each(
  Object.entries({
    'items and pagination': (offset, limit) => ({
      items: capped(offset, limit),
      pagination: { totalCount: 230 },
    }),
    'paged items alone': (offset, limit) => ({ items: capped(offset, limit) }),
    'unpaged items': () => ({ items: rows }),
    'a bare array': () => rows,
  }),
)('a back end that answers with %s', (_, reply) => {
  it('gives the asked page and the total, with _id as id', async () => {
    answer('/widgets', reply);
    const { data, total } = await provider.getList('widgets', {
      pagination: { page: 3, perPage: 10 },
      sort: { field: 'code', order: 'ASC' },
    });
    expect(total).toBe(230);
    expect(data.map(({ id }) => id)).toEqual(rows.slice(20, 30).map(({ _id }) => _id));
  });

  it('gives a select every record', async () => {
    answer('/widgets', reply);
    expect((await provider.getOptions('widgets')).data).toHaveLength(230);
  });
});

it('sends only the specified parameters', async () => {
  const queries = answer('/widgets', () => ({ items: [], pagination: { totalCount: 0 } }));
  await provider.getList('widgets', {
    filter: { kinds: ['regular', 'variable'], active: true, other: 1 },
  });
  expect(queries).toEqual([
    'kinds[]=regular&kinds[]=variable&limit=10&orderBy=id&direction=ASC&offset=0',
  ]);
});

it('sorts an unpaged list itself, and asks for no page', async () => {
  const queries = answer('/game-types', () => ({ items: [{ id: 2 }, { id: 10 }, { id: 1 }] }));
  const { data } = await provider.getList('game-types', { sort: { field: 'id', order: 'DESC' } });
  expect(data).toEqual([{ id: 10 }, { id: 2 }, { id: 1 }]);
  expect(queries).toEqual(['']);
});

it('sorts names as the server does, and numbers in them by value', async () => {
  const names = [
    'Álvaro',
    'Table 2',
    'Table 10',
    'Zoe',
    'Гора',
    'Ґанок',
    'Ёлка',
    'Жук',
    'Ігор',
    'Ївга',
  ];
  answer('/game-types', () => ({ items: names.toSorted().map((name, id) => ({ id, name })) }));
  const { data } = await provider.getList('game-types', { sort: { field: 'name', order: 'ASC' } });
  expect(data.map(({ name }) => name)).toEqual(names);
});

it('names the call whose answer is no list', async () => {
  answer('/widgets', () => ({ status: 'ok' }));
  await expect(provider.getList('widgets', {})).rejects.toThrow(
    'did not answer /widgets with a list',
  );
});

it('reads one record from the list where there is no call for it', async () => {
  answer('/widgets', () => rows);
  expect((await provider.getOne('widgets', { id: 'W7' })).data).toMatchObject({ id: 'm7' });
});

it('addresses a record by its encoded key, and takes an empty reply', async () => {
  const paths = [];
  server.use(
    http.delete(api('/widgets/*'), ({ request }) => {
      paths.push(new URL(request.url).pathname);
      return new HttpResponse(null, { status: 204 });
    }),
  );
  await provider.delete('widgets', { id: 1, previousData: { id: 1, code: 'BTC/2 VIP%' } });
  expect(paths).toEqual(['/api/v1/widgets/BTC%2F2%20VIP%25']);
});

it('writes multipart with sections as name[field], JSON as text, and null as an empty part', () => {
  const widgets = catalog.get('widgets');
  const body = existingBody(
    { ...widgets, wire: { ...widgets.wire, body: 'multipart' } },
    {
      name: 'A',
      note: null,
      active: false,
      tags: ['x'],
      extras: 'text',
      vendor: { port: 0, old: 'kept' },
    },
  );
  expect(Object.fromEntries(body)).toEqual({
    name: 'A',
    note: '',
    active: 'false',
    tags: '["x"]',
    extras: '"text"',
    'vendor[port]': '0',
    'vendor[old]': 'kept',
  });
});

it('empties a section part by part, and sends none for one that was empty', () => {
  const body = existingBody(
    catalog.get('operators'),
    { kolyseoSettings: null, xbetSettings: null },
    { kolyseoSettings: { url: 'u' }, xbetSettings: null },
  );
  expect(Object.fromEntries(body)).toEqual({ 'kolyseoSettings[url]': '' });
});

it('reads several records by their keys: from the list, or in one call to the bundled server', async () => {
  const queries = answer('/widgets', () => ({
    items: rows.slice(1, 4),
    pagination: { totalCount: 3 },
  }));
  const { data } = await provider.getMany('widgets', { ids: ['W1', 'W3'] });
  expect(data.map(({ id }) => id)).toEqual(['W1', 'W3']);
  signInAs();
  await provider.getMany('widgets', { ids: ['W1', 'W3'] });
  expect(queries).toEqual(['limit=200&offset=0', 'ids[]=W1&ids[]=W3&limit=200']);
});
