import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import type { ReactNode } from 'react';
import { Role, type AccessVerb } from '../../../core/access';
import { entityOf, type Slots } from '../../crud/entity';
import { EntityScreen } from '../../crud/ResourcePage';
import { serve } from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { api, server } from '../../testing/server';
import { ledgerPage } from '../grants/testing/grantScreen';
import { LIMIT, POKER, serveSelects } from '../limits/editor/testing/backEnd';
import { STORY } from '../players/testing/story';
import { serveFloor } from '../tables/testing/floor';
import { ROUND } from './round';

const get = (path: string, body: object) => answer('get', path, [200, body]);
export const list = (name: string, slots?: Slots) => (
  <EntityScreen entity={entityOf(name, slots)} />
);

const GRANT = { id: 4, name: 'Spring', reference: 'ref-4', delivery: 'unknown', canCancel: true };
const PLAYER = { uid: '417', playerId: '417', partnerId: 3, chatBlock: 0, generalOperatorId: 'g' };

/** A back end with one record for every screen. */
function serveAll() {
  // Whatever a screen reads besides the following is an empty list.
  server.use(http.get(api('/*'), () => HttpResponse.json(ledgerPage([]))));
  serveSelects();
  serveFloor();
  serve('/limits', [LIMIT]);
  get('/limits/7', LIMIT);
  get('/limits/coverage', {
    tables: [{ tableId: 101, name: 'Wheel' }],
    currencies: ['EUR', 'JPY'].map((code, at) => ({ code, set: 1 - at })),
    cells: [{ id: 7, tableId: 101, currency: 'EUR', min: 1, max: 2000, warnings: [] }],
    tableCount: 1,
    pagination: { page: 1, perPage: 100, totalCount: 1 },
  });
  const rows = [{ tableId: 101, currency: 'EUR', type: 9, settings: POKER }];
  serve('/limits-templates', [{ id: 5, name: 'Standard', limitsCount: 1, limits: rows }]);
  const one = (name: string, record: object) =>
    serve(entityOf(name).resource.wire.path, [{ id: 1, ...record }]);
  one('dealers', { name: 'Ilze', manager: 1, photo: 'ilze.png', tables: [101] });
  one('softswiss-currencies', { symbol: 'BTC', name: 'Bitcoin' });
  one('campaigns', { name: 'Spring', operatorId: 1, budgetEUR: 5, spentEUR: 2 });
  one('config', { key: 'default_poster', value: {} });
  one('partners', { displayName: 'Northlight', partners: [1] });
  one('engine-operators', {
    name: 'Aurora',
    settings: { lobbyRows: { orderTables: [101] }, maxCoverageMap: { 101: 5 } },
  });
  one('chat-history', { ...PLAYER, playerName: 'Ana', message: 'Hello', date: '2026-03-01' });
  get('/operators/json/1', { id: 1, name: 'Aurora' });
  get('/operators/1', { id: 1, name: 'Aurora', previousSecretUntil: '2099-01-01T00:00:00.000Z' });
  get('/operators/1/summary', { secretSince: null, providers: [], tables: [] });
  get('/operators/1/readiness', { ready: true, items: [], unchecked: [] });
  get('/is-half-paused', { isHalfPaused: false, inRelease: null });
  get('/aggregator-admin', { 'https://a.example': { version: '4.2', paused: false } });
  get('/admin-chat', { tables: { 101: { tableId: 101, name: 'Roulette', userCount: 4 } } });
  get('/chat-queue/counts', { tables: {} });
  const lastMessage = { id: 1, message: 'Hello' };
  get('/chat-queue', {
    items: [{ id: 1, tableId: 101, playerName: 'Ana', since: '2026-03-01', lastMessage }],
    pagination: { totalCount: 1 },
  });
  get('/admin-chat-by-id', { messages: [], users: [{ ...PLAYER, userName: 'Ana' }] });
  answer('post', '/admin-chat/get-dealer-tables', [200, {}]);
  get('/chat-flags', ledgerPage([{ ...PLAYER, id: 1, kind: 'cheating', message: 'Rigged' }]));
  get('/audit/filters', { resources: [], actions: [] });
  get('/players/3/417', STORY);
  get('/logger', [{ uid: '417', message: 'Debit' }]);
  get('/rounds/r7', ROUND);
  get('/files', [{ name: 'images', files: [{ id: 1, name: 'logo.png' }] }]);
  get('/grants', ledgerPage([{ ...GRANT, terms: {} }], { unknown: 1 }));
  for (const path of ['/wazdan-freespins', '/tomhorn-freespins']) get(path, ledgerPage([GRANT]));
  get('/localization/languages', {
    items: [{ id: 2, code: 'es', name: 'Spanish', translated: 1, terms: 1, helpTexts: 0 }],
  });
  get('/localization/terms', ledgerPage([{ id: 1, key: 'bet', texts: { es: 'Apuesta' } }]));
}

/** The names of the buttons and inputs. Roles would be slow to work out. */
export function controlsIn(root: Element): string[] {
  return [...root.querySelectorAll<HTMLInputElement>('button, input, textarea')].map(
    (each) =>
      each.getAttribute('aria-label') ??
      (each.labels?.[0] ?? each).textContent.replace('*', '').trim(),
  );
}

export const topDialog = () => [...document.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1);

export interface Screen {
  page: string;
  ui: ReactNode;
  /** The address, where it is not the page's. */
  at?: string;
  /** The buttons that lead to the dialog in question. */
  press?: string[];
  /** A text that is there once all has loaded. */
  shows: string | RegExp;
}

export const userWith = (page: string, verbs: AccessVerb[]) => ({
  type: Role.User,
  allowedPages: [],
  rights: ['view', ...verbs].map((verb) => `${page}:${verb}`),
});

export async function open(
  { page, ui, at = page, press = [], shows }: Screen,
  ...verbs: AccessVerb[]
) {
  serveAll();
  const view = renderWithProviders(ui, { path: at, user: userWith(page, verbs) });
  for (const name of press) {
    const button = await waitFor(() => {
      const buttons = [...(topDialog() ?? document).querySelectorAll('button, [role=grid] td')];
      const found = buttons.find((each) => name === (each.ariaLabel ?? each.textContent));
      if (!found) throw new Error(`There is no ${name}`);
      return found;
    });
    await view.user.click(button);
  }
  await screen.findAllByText(shows);
  return view;
}

export const WRITES =
  /^(Create|Add|Duplicate|Edit|JSON edit|Save|Remove|Delete|Import|Export|Download|Upload|Choose…|Paste|Move|Block|Settle|Deploy)( |$)/;
