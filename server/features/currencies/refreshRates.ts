import { decodeText } from '../../../core/files/decodeText';
import { readCurrencyFile } from '../../../domain/currencies/readCurrencyFile';
import { SERVER, type Context, type Gauge } from '../../context';
import { readMeta } from '../../db/meta';
import { callOutside } from '../../outbound/http';
import { LATEST_DAY } from './operations';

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

/** Gives the Auto currencies the feed's rates, or throws and changes nothing. */
export async function refreshRates(context: Context, url: string): Promise<void> {
  // Nobody waits for it, so it gets longer than other calls.
  const feed = await callOutside(url, { timeoutMs: 2 * context.settings.outboundTimeoutMs });
  const { day, entries } = readCurrencyFile(decodeText(feed));
  if (!day) throw new Error('The feed is not in the ECB format');
  // Such a day would shut out every true one before it.
  if (Date.parse(day) > Date.now() + DAY_MS) throw new Error(`The feed's day, ${day}, is to come`);

  await context.submit(SERVER, 'currencies.refresh', { day, entries });
}
