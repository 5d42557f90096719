import type { Values } from '../core/values';

/**
 * Gives `JSON.stringify` of many records. Those of a bulk change share their nested values, and each
 * of these is written once. They must not change meanwhile.
 */
export function recordWriter(nestedText: (value: object) => string = JSON.stringify) {
  const texts = new WeakMap<object, string>();
  const names = new Map<string, string>();

  function valueText(value: unknown): string {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    const text = texts.get(value) ?? nestedText(value);
    texts.set(value, text);
    return text;
  }

  return (record: Values): string => {
    let text = '';
    for (const name in record) {
      if (record[name] === undefined) continue;
      if (!names.has(name)) names.set(name, JSON.stringify(name));
      text += `${text && ','}${names.get(name)}:${valueText(record[name])}`;
    }
    return `{${text}}`;
  };
}
