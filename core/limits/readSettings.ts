import { inEnglish, type FaultCode } from '../messages';
import { parseNumber, type NumberFault } from '../numbers';
import { asText, isBlank, isObject, type Problems } from '../values';
import { amountLabel } from './amounts';
import type { Settings, Tab } from './limit';

const MAX_TABS = 20;
export const MAX_AMOUNTS_IN_TAB = 100;

/** A name becomes half of a file's column heading, where a dot or a leading digit means more. */
export const isSettingName = (name: string): boolean => /^\p{L}[\p{L}\p{N}_+-]{0,39}$/u.test(name);

const badName = (name: string) =>
  `"${name.slice(0, 60)}" cannot name a setting: use letters, digits, _, + or -, and start with a letter`;

/** `10.000` is ten thousand to many, and nobody pads ten that way. */
export const parseAmount = (text: string): number | NumberFault =>
  /^[1-9]\d{0,2}\.\d\d0$/.test(text) ? 'ambiguousNumber' : parseNumber(text);

/** The two numbers that an ambiguous text may mean. */
export const readingsOf = (text: string) => ({
  grouped: Number(text.replace(/[.,]/, '')),
  decimal: Number(text.replace(',', '.')),
});

/** Why the text given for an amount is not one. */
export function amountProblem(label: string, text: string, code: FaultCode): string {
  if (code !== 'ambiguousNumber') return inEnglish({ path: label, code });
  const { grouped, decimal } = readingsOf(text);
  return `${label} ${text} is ambiguous: write ${grouped} or ${decimal}`;
}

/**
 * Reads what was typed or sent as settings whose amounts are all numbers. Problems are by the
 * amount's path, and the settings are whole only without any.
 */
export function readSettings(raw: Record<string, unknown>) {
  const problems: Problems = {};
  function amount(path: string, given: unknown): number {
    const value = typeof given === 'string' && given.trim() ? parseAmount(given.trim()) : given;
    if (typeof value === 'number') return value;
    const isEmpty = isBlank(typeof given === 'string' ? given.trim() : given);
    const code = isEmpty ? 'required' : typeof given === 'string' ? (value as FaultCode) : 'number';
    problems[path] = amountProblem(amountLabel(path), asText(given).trim(), code);
    return NaN;
  }
  function tabOf(tab: string, content: object): Tab {
    if (Array.isArray(content)) {
      return content.map((chip: unknown, position) =>
        isObject(chip)
          ? { position, ...chip, value: amount(`${tab}.${position}`, chip.value) }
          : { position, value: amount(`${tab}.${position}`, chip) },
      );
    }
    const stray = Object.keys(content).find((name) => !isSettingName(name));
    if (stray !== undefined) problems[tab] = badName(stray);
    return Object.fromEntries(
      Object.entries(content).map(([name, value]) => [name, amount(`${tab}.${name}`, value)]),
    );
  }

  const settings: Settings = {};
  for (const [index, [tab, content]] of Object.entries(raw).entries()) {
    if (index >= MAX_TABS) problems.tabs = `Settings may have at most ${MAX_TABS} tabs`;
    else if (!isSettingName(tab)) problems.tabs = badName(tab);
    else if (typeof content !== 'object' || content === null) {
      problems[tab] = `The tab "${tab}" must hold named amounts, or a list of chips`;
    } else if (Object.keys(content).length > MAX_AMOUNTS_IN_TAB) {
      problems[tab] = `The tab "${tab}" may hold at most ${MAX_AMOUNTS_IN_TAB} amounts`;
    } else settings[tab] = tabOf(tab, content);
  }
  if (Object.keys(problems).length === 0 && !Object.values(settings).some(hasAmounts)) {
    problems.tabs = 'Settings must be configured';
  }
  return { settings, problems };
}

const hasAmounts = (tab: Tab) => Object.keys(tab).length > 0;
