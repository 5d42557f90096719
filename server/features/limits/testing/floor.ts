import { unzipSync } from 'fflate';
import { FAMILY_DEFAULTS } from '../../../../domain/limits/limit';
import { scale } from '../../../../domain/limits/scaling';
import { ok } from '../../../testing/client';
import { addOperator, addPartner, addTable } from '../../../testing/records';
import { startServer } from '../../../testing/startServer';

export const { roulette, baccarat } = FAMILY_DEFAULTS;

export const rouletteTimes = (multiplier: number) => scale(roulette, multiplier);

const CURRENCIES = [
  ['USD', 0.9137, 2],
  ['JPY', 0.006127, 0],
  ['KWD', 2.975, 3],
  ['BTC', 78_450.5, 8],
  ['IDR', 0.00005614, 2],
] as const;

/** Operators 1 and 2 of one partner and 3 of none; roulette tables 1 to 3 and baccarat table 4. */
export async function startFloor() {
  const server = await startServer();
  const { admin } = server;
  await addPartner(admin, 'Group');
  await addOperator(admin, 'First', { partnerGroupId: 1 });
  await addOperator(admin, 'Second', { partnerGroupId: 1 });
  await addOperator(admin, 'Third/Казино');
  for (const [index, gameType] of [1, 1, 2, 4].entries()) {
    await addTable(admin, index + 1, { gameType });
  }
  for (const [code, toEUR, fractionDigits] of CURRENCIES) {
    await ok(admin.post('/currencies', { code, fullName: code, toEUR, fractionDigits }));
  }

  const download = (operator: number, query = '') =>
    fetch(`${server.url}/api/v1/limits/export/${operator}${query}`, {
      headers: { authorization: `Bearer ${admin.token}` },
    });
  return {
    server,
    admin,
    download,
    /** A Default EUR limit of operator 1 on table 1, unless `fields` say otherwise. */
    add: (fields = {}) =>
      admin.post('/limits', {
        partnerId: 1,
        tableId: 1,
        currency: 'EUR',
        settings: roulette,
        ...fields,
      }),
    limits: async (filter = {}) =>
      (await ok(admin.get('/limits', { limit: 1000, ...filter }))).items,
    exported: async (operator: number) =>
      unzipSync(new Uint8Array(await (await download(operator)).arrayBuffer())),
    importFile: (content, fields = {}, query = '') =>
      admin.multipart(`/limits/import${query}`, {
        operators: '1',
        tables: '1',
        rewrite: '1',
        file: new File([content], 'limits.csv'),
        ...fields,
      }),
    clear: async () => {
      await ok(admin.post('/limits/delete-all', { partnerId: [1, 2, 3] }));
    },
  };
}
