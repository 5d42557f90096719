import { decodeText } from '../../../core/files/decodeText';
import { DAY_MS } from '../../../core/time';
import { asText, messageOf, type Values } from '../../../core/values';
import { EURO } from '../../../domain/currencies/currency';
import {
  deriveRates,
  isMultiplier,
  largeMove,
  type LargeMoves,
} from '../../../domain/currencies/rates';
import { readCurrencyFile } from '../../../domain/currencies/readCurrencyFile';
import { contentFault } from '../../../domain/faults';
import {
  SERVER,
  type Change,
  type Context,
  type Feature,
  type Gauge,
  type ResourceHooks,
  type Work,
} from '../../context';
import { readMeta } from '../../db/database';
import { callOutside } from '../../outbound/http';
import { forEachPaced, inTurns } from '../../pace';
import { fieldError, Refusal } from '../../refusal';
import { readAll } from '../../store/query';
import { LATEST_DAY } from './operations';

/** Works out the set's multipliers, and adds every other one whose base has moved. */
async function followBases(work: Work, changes: Change[]): Promise<Change[]> {
  const resource = work.context.catalog.get('currencies');
  const saved = new Map<unknown, Values>(
    changes.flatMap(({ after }) => (after ? [[after.code, after]] : [])),
  );
  if (saved.size === 0) return [];
  const others = (await readAll(work, resource)).filter(({ code }) => !saved.has(code));
  const { rates, faults } = deriveRates([...saved.values(), ...others]);
  const [fault] = faults.values();
  if (fault) throw fieldError({ parentCode: fault });

  const rateOf = ({ code }: Values) => rates.get(asText(code));
  for (const after of saved.values()) after.toEUR = rateOf(after);
  return others
    .filter((before) => before.toEUR !== rateOf(before))
    .map((before) => ({
      resource,
      before,
      after: { ...before, toEUR: rateOf(before), version: Number(before.version) + 1 },
      given: {},
    }));
}

const rateHooks: ResourceHooks = {
  // Whatever rate is sent for a multiplier, `followBases` decides it.
  prepare: (record, before) =>
    isMultiplier(record) ? { ...record, toEUR: before?.toEUR ?? 1 } : record,
  async review(work, changes) {
    if (changes.some(({ before, after }) => before?.code === EURO && !after)) {
      throw new Refusal(409, contentFault('currency.euroStays'));
    }
    const followers = await followBases(work, changes);
    // A new rate that came without a date is as of now.
    for (const { before, after } of [...changes, ...followers]) {
      if (after && after.toEUR !== before?.toEUR && after.updated === (before?.updated ?? null))
        after.updated = work.now;
    }
    return followers;
  },
  previewer() {
    const largeMoves: LargeMoves['largeMoves'] = [];
    return {
      add: (changes) =>
        forEachPaced(changes, ({ before, after }) => {
          const move = largeMove(before?.toEUR, after?.toEUR);
          if (move) largeMoves.push({ code: asText(after?.code), move });
        }),
      done: () => Promise.resolve(largeMoves[0] ? { largeMoves } : {}),
    };
  },
};

const RATES_AGE: Gauge = {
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
  const { day, entries } = await inTurns(readCurrencyFile(decodeText(feed)));
  if (!day) throw new Error('The feed is not in the ECB format');
  // Such a day would shut out every true one before it.
  if (Date.parse(day) > Date.now() + DAY_MS) throw new Error(`The feed's day, ${day}, is to come`);

  await context.submit(SERVER, 'currencies.refresh', { day, entries });
}

export default {
  seed: { currencies: [{ code: EURO, fullName: 'Euro', toEUR: 1 }] },
  hooks: { currencies: rateHooks },

  gauges: [RATES_AGE],
  job(context) {
    const { ratesUrl, ratesMinutes } = context.settings;
    if (!ratesUrl) return undefined;
    const warn = (error: unknown) =>
      context.log.warn({ cause: messageOf(error) }, 'the Auto rates were not refreshed');
    return {
      everyMs: ratesMinutes * 60_000,
      run: () => refreshRates(context, ratesUrl).catch(warn),
    };
  },
} satisfies Feature;
