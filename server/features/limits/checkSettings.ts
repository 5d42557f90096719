import type { Faults } from '../../../core/faults/fault';
import type { Values } from '../../../core/values';
import { defaultSettings, type Family } from '../../../domain/limits/defaults';
import type { Money, Settings } from '../../../domain/limits/limit';
import { readSettings } from '../../../domain/limits/readSettings';
import { refusalsOf, type Setting } from '../../../domain/limits/refusals';
import { roundMultiplier, scale } from '../../../domain/limits/scaling';

/** Settings as they are to be stored, and their problems by path under `prefix`. */
export function checkSettings(raw: Values, setting: Setting, prefix: string) {
  const { settings, problems: unread } = readSettings(raw, setting.money?.code);
  const found = Object.keys(unread).length > 0 ? unread : refusalsOf(settings, setting);
  const problems: Faults = {};
  for (const [path, text] of Object.entries(found)) {
    problems[path === 'tabs' ? prefix : `${prefix}.${path}`] = text;
  }
  return { settings, problems };
}

export function defaultsIn(money: Money | undefined, family?: Family | null): Settings {
  const inEuros = defaultSettings(family);
  return money ? scale(inEuros, roundMultiplier([inEuros], { toEUR: 1 }, money)) : inEuros;
}
