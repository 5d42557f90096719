import { screen, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { createAjv } from '../../../core/ajv';
import { catalogWith, widgets } from '../../../resources/testing/widgets';
import { createDataProvider } from '../../api/dataProvider';
import { renderWithProviders } from '../../testing/providers';
import { api, server } from '../../testing/server';
import { EntityScreen } from '../ResourcePage';

export const catalog = catalogWith(widgets);

/** Answers a list call from `rows`, and any write with its own body. Gives the calls it saw. */
export function serve(path, rows = []) {
  const calls = { lists: [], writes: [] };
  const write = async ({ request }) => {
    const { pathname } = new URL(request.url);
    const type = request.headers.get('content-type') ?? '';
    const text = await request.text();
    const body = type.includes('json') ? JSON.parse(text) : text;
    calls.writes.push({ call: `${request.method} ${pathname}`, body, headers: request.headers });
    return HttpResponse.json({ message: 'ok' });
  };
  server.use(
    http.get(api(path), ({ request }) => {
      const query = Object.fromEntries(new URL(request.url).searchParams);
      calls.lists.push(query);
      const offset = Number(query.offset ?? 0);
      const items = rows.slice(offset, offset + Number(query.limit ?? rows.length));
      return HttpResponse.json({ items, pagination: { totalCount: rows.length } });
    }),
    http.post(api(path), write),
    ...[http.put, http.post, http.delete].map((method) => method(api(`${path}/:key`), write)),
  );
  return calls;
}

/** Answers a resource's selects as the bundled server does. Gives the queries that it saw. */
export function serveOptions(name, rows) {
  const { key, select, wire } = catalog.get(name);
  const queries = [];
  server.use(
    http.get(api(wire.path), ({ request }) => {
      const query = new URL(request.url).searchParams;
      queries.push(decodeURIComponent(query.toString()));
      const among = (list, value) => !query.has(list) || query.getAll(list).includes(String(value));
      const found = rows
        .filter(
          (row) => among('ids[]', row[key.name]) && among('inGroup[]', row[select.groupBy?.name]),
        )
        .filter((row) => row[select.label.name].includes(query.get('q') ?? ''));
      const offset = Number(query.get('offset'));
      const items = found.slice(offset, offset + Number(query.get('limit')));
      return HttpResponse.json({ items, pagination: { totalCount: found.length } });
    }),
  );
  return queries;
}

/** The generated page of a resource, over the real data provider and HTTP client. */
export function renderEntity(name, { slots = {}, ...options } = {}) {
  const resource = catalog.get(name);
  const loadValidator = async (action) =>
    createAjv().compile(
      (resource.actions.find((each) => each.name === action)?.form ?? resource).schema,
    );
  return renderWithProviders(
    <EntityScreen entity={{ resource, catalog, slots, loadValidator }} />,
    { catalog, dataProvider: createDataProvider(catalog), ...options },
  );
}

export const button = (name, parent = document.body) =>
  within(parent).getByRole('button', { name });

export const rowOf = async (text) => (await screen.findByText(text)).closest('tr');

/** Drives the open form by its labels. */
function formOf(user, dialog) {
  const field = (label) =>
    within(dialog).getByLabelText(new RegExp(`^${label}\\s*\\*?$`), {
      selector: 'input, textarea',
    });
  return {
    dialog,
    field,
    async fill(values) {
      for (const [label, text] of Object.entries(values)) {
        await user.clear(field(label));
        if (text !== '') await user.paste(text);
      }
    },
    async choose(label, option) {
      await user.click(field(label));
      await user.click(await screen.findByRole('option', { name: option }));
    },
    tab: (name) => user.click(within(dialog).getByRole('tab', { name: new RegExp(`^${name}`) })),
    save: () => user.click(button('Save', dialog)),
  };
}

export async function openCreate(user, name = 'Create') {
  await user.click(await screen.findByRole('button', { name }));
  return formOf(user, await screen.findByRole('dialog'));
}

export async function openEdit(user, rowText) {
  await user.click(await within(await rowOf(rowText)).findByRole('button', { name: 'Edit' }));
  return formOf(user, await screen.findByRole('dialog'));
}

export const saved = () => screen.findByText('Success');
