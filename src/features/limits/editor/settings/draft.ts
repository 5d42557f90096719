import type { Fault } from '../../../../../core/faults/fault';
import { formatJson, objectIn, writeJson } from '../../../../../core/json';
import { parseMoney } from '../../../../../core/money';
import { parseNumber, plainDigits } from '../../../../../core/numbers';
import { asList, isBlank, isObject, isPlainObject, type Values } from '../../../../../core/values';
import { amountLabel, nameLabel } from '../../../../../domain/limits/amounts';
import { limitFault } from '../../../../../domain/limits/faults';
import { inOwnWords } from '../../../../i18n/language';

/** An amount as it stands in its input. All else in a draft is as the back end sent it. */
class Typed {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

/** Settings being edited: their tabs, or JSON text. */
export type Draft = Values | string;

/** One input. */
export interface Entry {
  /** As problems name it: `table.min`, `chips.0`. */
  path: string;
  /** The way to it through the settings. */
  steps: (string | number)[];
  label: Fault;
  text: string;
  /** Another back end may keep other things among its amounts. */
  isAmount: boolean;
}

export interface DraftTab {
  name: string;
  isList: boolean;
  entries: Entry[];
}

function entryOf(steps: Entry['steps'], path: string, label: Fault, value: unknown): Entry {
  const amount = (text: string) => ({ steps, path, label, text, isAmount: true });
  if (value instanceof Typed) return amount(value.text);
  if (typeof value === 'number') return amount(plainDigits(value));
  if (isBlank(value)) return amount('');
  if (typeof value !== 'string') return { ...amount(writeJson(value)), isAmount: false };
  return { ...amount(value), isAmount: parseNumber(value) !== 'number' };
}

function chipEntries(tab: string, chip: unknown, index: number): Entry[] {
  const path = `${tab}.${index}`;
  const label = amountLabel(path);
  if (!isPlainObject(chip)) return [entryOf([tab, index], path, label, chip)];
  const names = Object.keys(chip).filter((name) => name !== 'position');
  return (names.length > 0 ? names : ['value']).map((name) => {
    if (name === 'value') return entryOf([tab, index, name], path, label, chip[name]);
    const other = limitFault('amount.other', { label, name: nameLabel(name).toLowerCase() });
    return entryOf([tab, index, name], `${path}.${name}`, other, chip[name]);
  });
}

export const tabsOf = (settings: Values): DraftTab[] =>
  Object.entries(settings).flatMap(([name, content]): DraftTab | [] => {
    if (Array.isArray(content)) {
      const entries = content.flatMap((chip, index) => chipEntries(name, chip, index));
      return { name, isList: true, entries };
    }
    if (!isPlainObject(content)) return [];
    const entries = Object.entries(content).map(([key, value]) =>
      entryOf([name, key], `${name}.${key}`, amountLabel(`${name}.${key}`), value),
    );
    return { name, isList: false, entries };
  });

function replaced(inside: unknown, [step, ...deeper]: Entry['steps'], value: unknown): unknown {
  if (step === undefined) return value;
  if (typeof step === 'number') {
    return asList(inside).map((item, at) => (at === step ? replaced(item, deeper, value) : item));
  }
  const group = inside as Values;
  return { ...group, [step]: replaced(group[step], deeper, value) };
}

export const withText = (settings: Values, { steps }: Entry, text: string): Values =>
  replaced(settings, steps, new Typed(text)) as Values;

/** Positions go on counting from wherever the first chip had them start. */
function withChips(settings: Values, tab: string, chips: unknown[]): Values {
  const positions = asList(settings[tab]).flatMap((chip) =>
    isPlainObject(chip) && typeof chip.position === 'number' ? chip.position : [],
  );
  const first = positions.length > 0 ? Math.min(...positions) : 0;
  const numbered = chips.map((chip, index) =>
    isPlainObject(chip) && 'position' in chip ? { ...chip, position: first + index } : chip,
  );
  return { ...settings, [tab]: numbered };
}

/** The new chip has the shape of the last one. */
export function withNewChip(settings: Values, tab: string): Values {
  const chips = asList(settings[tab]);
  const model = chips.at(-1) ?? { position: 0, value: '' };
  const added = withChips(settings, tab, [...chips, model]);
  return chipEntries(tab, model, chips.length)
    .filter(({ isAmount }) => isAmount)
    .reduce((draft, entry) => withText(draft, entry, ''), added);
}

export const withoutChip = (settings: Values, tab: string, index: number): Values =>
  withChips(settings, tab, asList(settings[tab]).toSpliced(index, 1));

function resolve(value: unknown, currency?: string): unknown {
  if (value instanceof Typed) {
    const amount = parseMoney(value.text, currency);
    return typeof amount === 'number' ? amount : value.text;
  }
  if (Array.isArray(value)) return value.map((inner) => resolve(inner, currency));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [name, resolve(inner, currency)]),
  );
}

/** What would be sent. Undefined while the JSON text is not an object. */
export const settingsOf = (draft: Draft, currency?: string): Values | undefined =>
  typeof draft === 'string' ? objectIn(draft) : (resolve(draft, currency) as Values);

export const jsonOf = (draft: Draft, currency?: string): string =>
  typeof draft === 'string' ? draft : formatJson(resolve(draft, currency));

/** Names what the steps lead to inside a limit's settings, as the editor does. */
export const settingLabel = (steps: string[]) =>
  steps.length > 0 ? inOwnWords(amountLabel(steps.join('.'))) : undefined;

/** A list of chips by its amounts. Undefined for anything else. */
export function chipsText(value: unknown): string | undefined {
  if (!Array.isArray(value)) return undefined;
  const amounts = value.map((chip: unknown) => isObject(chip) && chip.value);
  return amounts.every((amount) => typeof amount === 'number')
    ? amounts.map((amount) => plainDigits(amount)).join(', ')
    : undefined;
}
