import { http, HttpResponse } from 'msw';
import { FAMILY_DEFAULTS } from '../../../../../domain/limits/limit';
import { scale } from '../../../../../domain/limits/scaling';
import { serve } from '../../../../crud/testing/entityScreen';
import { answer } from '../../../../testing/calls';
import { api, server } from '../../../../testing/server';

export const CONSOLE_ONLY = { user: { capabilities: [] } };

export const POKER = FAMILY_DEFAULTS.poker;

export const LIMIT = {
  id: 7,
  version: 3,
  type: 9,
  partnerId: 1,
  tableId: 101,
  currency: 'EUR',
  limitType: 0,
  limitName: null,
  templateId: null,
  settings: POKER,
};

const CURRENCIES = [
  { id: 1, code: 'EUR', toEUR: 1, fractionDigits: 2 },
  { id: 2, code: 'JPY', toEUR: 0.005, fractionDigits: 0 },
];

/** Answers what the selects of the limits screens ask for. Gives the calls for default settings. */
export function serveSelects() {
  const items = (path: string, rows: object[]) => answer('get', path, [200, { items: rows }]);
  items('/limits/operators-for-select', [
    { value: 1, label: 'Aurora', partnerId: 10, partnerName: 'Northlight' },
    { value: 2, label: 'Borealis', partnerId: 10, partnerName: 'Northlight' },
    { value: 3, label: 'Cobalt', partnerId: null, partnerName: null },
  ]);
  serve('/operators', [
    { id: 1, name: 'Aurora', partnerGroupId: 10, partnerName: 'Northlight' },
    { id: 2, name: 'Borealis', partnerGroupId: 10, partnerName: 'Northlight' },
    { id: 3, name: 'Cobalt' },
  ]);
  serve('/limits-templates', [{ id: 5, name: 'Standard' }]);
  items(
    '/limits/currencies-for-select',
    CURRENCIES.map((each) => ({ ...each, value: each.code, label: each.code })),
  );
  items('/limits/types-for-select', []);
  items('/limits-templates/all', [{ id: 5, name: 'Standard' }]);
  serve('/currencies', CURRENCIES);
  serve('/partners', [{ id: 11, displayName: 'Newcomer' }]);
  serve('/game-types', [
    { id: 4, name: 'Baccarat', family: 'baccarat' },
    { id: 9, name: 'Poker', family: 'poker' },
  ]);
  serve('/tables', [
    { id: 1, tableId: 101, name: 'Riga', gameType: 9 },
    { id: 2, tableId: 102, name: 'Malta', gameType: 4 },
  ]);

  const asked: string[] = [];
  server.use(
    http.get(api('/limits/type/:gameType'), ({ request, params }) => {
      const { search, searchParams } = new URL(request.url);
      asked.push(`${String(params.gameType)}${search}`);
      const defaults = params.gameType === '9' ? POKER : FAMILY_DEFAULTS.baccarat;
      return HttpResponse.json(scale(defaults, searchParams.get('currency') === 'JPY' ? 200 : 1));
    }),
  );
  return asked;
}
