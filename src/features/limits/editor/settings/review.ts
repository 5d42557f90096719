import type { Faults } from '../../../../../core/faults/fault';
import { valueFault } from '../../../../../core/faults/validation';
import { objectIn } from '../../../../../core/json';
import { parseMoney } from '../../../../../core/money';
import type { Problems } from '../../../../../core/values';
import { limitFault } from '../../../../../domain/limits/faults';
import type { Settings } from '../../../../../domain/limits/limit';
import { amountProblem, readSettings, refusalsOf } from '../../../../../domain/limits/readSettings';
import { warningsOf, type Surroundings } from '../../../../../domain/limits/warnings';
import { offers } from '../../../../api/dataProvider';
import { allInOwnWords, inOwnWords } from '../../../../i18n/language';
import { settingsOf, tabsOf, type Draft, type DraftTab, type Entry } from './draft';

/** The path of what concerns the settings as a whole. */
export const WHOLE = 'tabs';

export interface Review {
  /** These block saving. */
  problems: Problems;
  warnings: Problems;
}

/** NaN while the text is no number. */
export function amountOf({ text }: Entry, currency?: string): number {
  const amount = parseMoney(text, currency);
  return typeof amount === 'number' ? amount : NaN;
}

function amountsIn(tabs: DraftTab[], currency?: string): Settings {
  return Object.fromEntries(
    tabs.map(({ name, isList, entries }) => {
      const amounts = entries.filter(({ isAmount }) => isAmount);
      const chips = amounts.filter(({ steps: [, , key = 'value'] }) => key === 'value');
      if (isList) return [name, chips.map((entry) => ({ value: amountOf(entry, currency) }))];
      const named = amounts.map((entry) => [String(entry.steps[1]), amountOf(entry, currency)]);
      return [name, Object.fromEntries(named)];
    }),
  );
}

/** The amounts of any stored or edited settings, for comparing another limit with. */
export function comparableOf(settings: unknown): Settings | undefined {
  const values = objectIn(settings);
  return values && amountsIn(tabsOf(values));
}

const unreadable = (entries: Entry[], currency?: string): Faults =>
  Object.fromEntries(
    entries
      .filter((entry) => entry.isAmount && Number.isNaN(amountOf(entry, currency)))
      .map(({ path, label, text }) => [path, amountProblem(label, text, currency)]),
  );

export function review(draft: Draft, surroundings: Surroundings): Review {
  const currency = surroundings.money?.code;
  const settings = settingsOf(draft, currency);
  const tabs = tabsOf(objectIn(draft) ?? {});
  const entries = tabs.flatMap((tab) => tab.entries);
  if (!settings || entries.length === 0) {
    const isEmpty = settings || (typeof draft === 'string' && /^\s*(null)?\s*$/.test(draft));
    const fault = isEmpty ? limitFault('limit.unconfigured') : valueFault('json', 'Value');
    return { problems: { [WHOLE]: inOwnWords(fault) }, warnings: {} };
  }

  const amounts = amountsIn(tabs, currency);
  const bundled = offers('hasKnownLimits');
  // Which parts another back end's settings must have is for that back end to say.
  const isOnScreen = (path: string) =>
    entries.some((entry) => entry.path === path) ||
    tabs.some((tab) => tab.name === path && tab.isList && tab.entries.length === 0);
  const refusals = Object.entries(refusalsOf(amounts, surroundings)).filter(
    ([path]) => bundled || isOnScreen(path),
  );
  const problems = {
    ...Object.fromEntries(refusals),
    ...(bundled && readSettings(settings, currency).problems),
    ...unreadable(entries, currency),
  };
  const warnings = Object.entries(warningsOf(amounts, surroundings));
  return {
    problems: allInOwnWords(problems),
    warnings: allInOwnWords(Object.fromEntries(warnings.filter(([path]) => !(path in problems)))),
  };
}

/** Of a server's errors, those under `prefix`, by the path that is left. */
export const problemsUnder = (errors: Problems, prefix: string): Problems =>
  Object.fromEntries(
    Object.entries(errors)
      .filter(([path]) => `${path}.`.startsWith(`${prefix}.`))
      .map(([path, text]) => [path.slice(prefix.length + 1) || WHOLE, text]),
  );
