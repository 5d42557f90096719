import { isObject, type Values } from '../core/values';

/** Some keys of a JSON field that one checkbox stands for. */
export interface Preset {
  /** The JSON field. */
  target: string;
  values: Values;
  isOn(settings: Values): boolean;
}

const SOURCE_VALUES = {
  timeBeforeCloseOnWait: 1_000_000,
  maxStateWait: 1_000_000,
  croupierInterface: 'roulette-studio',
  isv2Studio: true,
  isv2IgnoreNext5Mode: true,
};

export const SOURCE_ACTIVE_MOD: Preset = {
  target: 'player',
  values: SOURCE_VALUES,
  isOn: (player) => Object.entries(SOURCE_VALUES).every(([name, value]) => player[name] === value),
};

export const TABLE_ACTIVE_MOD: Preset = {
  target: 'options',
  values: { isCroupierTable: true, timer: 20, cancelDelay: 3 },
  // A table may have tuned its own times.
  isOn: ({ isCroupierTable, timer, cancelDelay }) =>
    isCroupierTable === true && timer !== undefined && cancelDelay !== undefined,
};

/** Sets or removes some keys, and leaves all others as they are. */
export const withKeys = (settings: Values, values: Values, on: boolean): Values =>
  on
    ? { ...settings, ...values }
    : Object.fromEntries(Object.entries(settings).filter(([name]) => !Object.hasOwn(values, name)));

/** Turns a record's `activeMod` flag into its preset. A flag that agrees already changes nothing. */
export function applyActiveMod(preset: Preset, { activeMod, ...record }: Values): Values {
  const settings = record[preset.target] ?? {};
  return isObject(settings) && activeMod === !preset.isOn(settings)
    ? { ...record, [preset.target]: withKeys(settings, preset.values, activeMod) }
    : record;
}
