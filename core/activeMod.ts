import type { Values } from './values';

/** "Active Mod for Roulette" on a source is these values in its player JSON. */
export const SOURCE_ACTIVE_MOD = {
  timeBeforeCloseOnWait: 1_000_000,
  maxStateWait: 1_000_000,
  croupierInterface: 'roulette-studio',
  isv2Studio: true,
  isv2IgnoreNext5Mode: true,
};

export const hasPreset = (settings: Values, preset: Values): boolean =>
  Object.entries(preset).every(([name, value]) => settings[name] === value);

/** Sets or removes a preset's keys, and leaves all others as they are. */
export const withPreset = (settings: Values, preset: Values, on: boolean): Values =>
  on
    ? { ...settings, ...preset }
    : Object.fromEntries(Object.entries(settings).filter(([name]) => !Object.hasOwn(preset, name)));
