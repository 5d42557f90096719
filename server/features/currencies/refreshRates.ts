import { decodeText } from '../../../core/files/decodeText';
import { UpdateType } from '../../../domain/currencies/currency';
import { planRatesImport } from '../../../domain/currencies/planRatesImport';
import { readCurrencyFile } from '../../../domain/currencies/readCurrencyFile';
import { SYSTEM, type Context, type Gauge } from '../../context';
import { readMeta, writeMeta } from '../../db/meta';
import { auditedTransaction } from '../../engine/audit/chain';
import { commit } from '../../engine/changeSet';
import { callOutside } from '../../outbound/http';
import { planImport, planRows } from './planImport';

const LATEST_DAY = 'rates day';
const DAY_MS = 24 * 60 * 60_000;

export const RATES_AGE: Gauge = {
  name: 'rates_age_seconds',
  help: 'The age of the day whose rates the feed last gave.',
  async read({ database, settings }) {
    if (!settings.ratesUrl) return undefined;
    const day = await readMeta(database.reader, LATEST_DAY);
    return day ? (Date.now() - Date.parse(day)) / 1000 : Infinity;
  },
};

/**
 * Gives the Auto currencies the feed's rates, or throws and changes nothing. Instances take turns
 * under the write lock, where the second finds nothing left to change.
 */
export async function refreshRates(context: Context, url: string): Promise<void> {
  // Nobody waits for it, so it gets longer than other calls.
  const feed = await callOutside(url, { timeoutMs: 2 * context.settings.outboundTimeoutMs });
  const { day, entries } = readCurrencyFile(decodeText(feed));
  if (!day) throw new Error('The feed is not in the ECB format');
  // Such a day would shut out every true one before it.
  if (Date.parse(day) > Date.now() + DAY_MS) throw new Error(`The feed's day, ${day}, is to come`);

  const resource = context.catalog.get('currencies');
  await auditedTransaction(context.database, async (db) => {
    const latest = (await readMeta(db, LATEST_DAY)) ?? day;
    if (day < latest) throw new Error(`The feed's rates of ${day} are older than those in use`);
    await writeMeta(db, LATEST_DAY, day);

    const work = { context, db, actor: SYSTEM };
    const rows = await planImport(work, resource, planRatesImport, entries);
    const fed = rows.filter(({ before }) => before?.updateType === UpdateType.Auto);
    const skipped = fed.flatMap(({ code, after }) => (after ? [] : code));
    if (skipped[0]) context.log.info({ day, skipped }, "some Auto rates are newer than the feed's");
    const taken = fed.filter(({ after }) => after);
    const changes = await planRows(work, resource, taken, (after) => ({ toEUR: after?.toEUR }));
    await commit(work, changes, { action: 'update', reason: `Rates of ${day} from the feed` });
  });
}
