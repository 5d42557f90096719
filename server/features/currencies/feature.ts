import { messageOf } from '../../../core/values';
import { EURO } from '../../../domain/currencies/currency';
import type { Feature } from '../../context';
import { rateHooks } from './rateHooks';
import { RATES_AGE, refreshRates } from './refreshRates';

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
