import { screen, within } from '@testing-library/react';
import { http, HttpResponse, type JsonBodyType } from 'msw';
import type { ComponentType } from 'react';
import { catalog } from '../../../../resources/catalog';
import { createDataProvider } from '../../../api/dataProvider';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import { api, server } from '../../../testing/server';
// Compiled now, so that no test waits for the lazy form.
import '../form/AddDialog';

const NO_COUNTS = { pending: 0, delivered: 0, refused: 0, unknown: 0 };

export const ledgerPage = (items: object[], counts = {}, totalCount = items.length) => ({
  items,
  pagination: { totalCount },
  counts: { ...NO_COUNTS, ...counts },
});

export const DELIVERED = { delivery: 'delivered', message: 'Success' };

/** Like `answer`, and `'lost'` takes the call and drops its reply. */
export function answerOrLose(path: string, ...replies: ([number, JsonBodyType] | 'lost')[]) {
  const calls: { search: string; key: string | null; body: Record<string, unknown> }[] = [];
  server.use(
    http.post(api(path), async ({ request }) => {
      const body = (await request.json()) as Record<string, unknown>;
      const reply = replies[calls.length] ?? replies.at(-1)!;
      const key = request.headers.get('Idempotency-Key');
      calls.push({ search: new URL(request.url).search, key, body });
      return reply === 'lost'
        ? HttpResponse.error()
        : HttpResponse.json(reply[1], { status: reply[0] });
    }),
  );
  return calls;
}

export function renderGrants(Page: ComponentType, backEnd: 'bundled' | 'existing') {
  const listed = (items: object[]) => ({ items, pagination: { totalCount: items.length } });
  answer('get', '/operators', [200, listed([{ id: 7, name: 'Aurora' }])]);
  answer('get', '/currencies', [200, listed([{ id: 1, code: 'EUR' }])]);
  answer('get', '/campaigns', [200, listed([{ id: 3, name: 'Spring budget' }])]);
  const game = { providerId: 'wazdan', gameId: 'g1', tableId: 9001, name: 'Magic' };
  answer('get', '/provider-games', [200, { items: [game] }]);
  const view = renderWithProviders(<Page />, {
    user: backEnd === 'existing' ? { capabilities: [] } : {},
    dataProvider: createDataProvider(catalog),
  });
  const { user } = view;

  // Roles are slow to work out in a table, so controls are found by their text.
  const top = () =>
    within([...document.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1) ?? document.body);
  const field = (label: string) =>
    top().getByLabelText(new RegExp(`^${label}\\W*$`), { selector: 'input, textarea' });
  const press = async (text: string) =>
    user.click(await top().findByText(text, { selector: 'button' }));
  async function fill(values: Record<string, string>) {
    for (const [label, text] of Object.entries(values)) {
      await user.clear(field(label));
      await user.paste(text);
    }
  }
  async function choose(label: string, option: string) {
    await user.click(field(label));
    await user.click(
      await screen.findByText(option, { selector: '[role=option], [role=option] *' }),
    );
  }
  const row = async (text: string) =>
    within((await screen.findByText(text, { selector: 'td, td *' })).closest('tr')!);
  async function copy(text: string) {
    await user.click((await row(text)).getByLabelText('Copy'));
    await screen.findByText('Save');
  }
  return { ...view, top, field, press, fill, choose, row, copy };
}
