import type { Values } from '../core/values';

/**
 * Gives `JSON.stringify` of many records. Those of a bulk change share their nested values, and each
 * of these is written once. They must not change meanwhile.
 */
export function recordWriter(nestedText: (value: object) => string = JSON.stringify) {
  const texts = new WeakMap<object, string>();
  const labels = new Map<string, string>();

  function valueText(value: unknown): string {
    if (value === null || Number.isFinite(value)) return `${value as number | null}`;
    if (typeof value !== 'object') return JSON.stringify(value);
    let text = texts.get(value);
    if (text === undefined) texts.set(value, (text = nestedText(value)));
    return text;
  }

  return (record: Values): string => {
    let text = '';
    for (const name in record) {
      const value = record[name];
      if (value === undefined) continue;
      let label = labels.get(name);
      if (!label) labels.set(name, (label = `,${JSON.stringify(name)}:`));
      text += (text ? label : label.slice(1)) + valueText(value);
    }
    return `{${text}}`;
  };
}
