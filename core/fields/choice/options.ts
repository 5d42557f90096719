import { asText, fold, type Key } from '../../values';

/** A choice, or a record that a reference may hold. */
export interface Named {
  value: Key;
  label: string;
  hint?: string;
  /** Its label in other languages. */
  others?: string[];
}

const plain = (text: string) => fold(text).replace(/\s+/g, ' ').trim();

/** How selects, and an export that must tell two apart, add to a name. */
export const qualified = (label: string, more: unknown) => `${label} · ${asText(more)}`;

/** Finds options by their values and by their names. */
export class Options {
  readonly all = new Map<string, Named>();
  private readonly byName = new Map<string, Set<Key>>();

  /** `noun` is that of the records. An `isOpen` list also takes what it does not offer. */
  constructor(
    options: Iterable<Named> = [],
    readonly about: { noun?: string; isOpen?: boolean } = {},
  ) {
    for (const option of options) this.add(option);
  }

  add(option: Named): void {
    const { value, label, hint, others = [] } = option;
    this.all.set(String(value), option);
    const names = [label, ...others].flatMap((name) => [name, qualified(name, value)]);
    if (hint) names.push(qualified(label, hint));
    if (typeof value === 'string') names.push(value);
    for (const name of names.map(plain))
      this.byName.set(name, (this.byName.get(name) ?? new Set<Key>()).add(value));
  }

  /** All that a text could mean. */
  find(text: string): Key[] {
    const keyed = this.all.get(text) ?? this.all.get(text.replace(/^0+(?=\d+$)/, ''));
    // Keys that differ by case alone are told apart by their own spelling.
    const named = [...(this.byName.get(plain(text)) ?? [])].filter(
      (value) => !keyed || typeof value !== 'string' || plain(value) !== plain(text),
    );
    return [...new Set([...(keyed ? [keyed.value] : []), ...named])];
  }

  /** Its label, with its value where the label alone could mean another. */
  nameOf(value: unknown): string | undefined {
    const label = this.all.get(asText(value))?.label;
    return label && this.find(label.trim()).length > 1 ? qualified(label, value) : label;
  }
}
