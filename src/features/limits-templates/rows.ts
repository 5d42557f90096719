import { objectIn } from '../../../core/json';
import { asText, type Values } from '../../../core/values';
import { asNumber } from '../limits/editor/choices';
import type { Draft } from '../limits/editor/settings/draft';

export interface Place {
  tableId?: number;
  currency?: string;
  /** The game type. */
  type?: number;
}

export interface Row extends Place {
  key: number;
  /** As the back end sent it, with whatever the console does not know. */
  stored?: Values;
}

export interface TemplateDraft {
  rows: Row[];
  /** By `placeKey`, also for places that no row has any more. Other rows have the defaults. */
  drafts: Partial<Record<string, Draft>>;
}

export const PLACE_FIELDS = ['tableId', 'type', 'currency'] as const;

export const placeKey = ({ tableId, type, currency }: Place) => `${tableId} ${type} ${currency}`;

export const isPlaced = (row: Place) => PLACE_FIELDS.every((name) => row[name] !== undefined);

export const placeOf = (stored: Values): Place => ({
  tableId: asNumber(stored.tableId),
  currency: asText(stored.currency) || undefined,
  type: asNumber(stored.type),
});

export function templateDraftOf(limits: Values[]): TemplateDraft {
  const rows = limits.map((stored, key) => ({ key, stored, ...placeOf(stored) }));
  const drafts = rows.map((row) => [placeKey(row), objectIn(row.stored.settings)] as const);
  return { rows, drafts: Object.fromEntries(drafts) };
}

/** The currencies that other rows have for this row's table. */
export const usedCurrencies = (rows: Row[], { key, tableId }: Row) =>
  rows.flatMap((row) => (row.key !== key && row.tableId === tableId ? (row.currency ?? []) : []));

export function withPlace({ rows, drafts }: TemplateDraft, row: Row, place: Place): TemplateDraft {
  const moved = { ...row, ...place };
  const lostType = 'type' in place && place.type === undefined;
  if (lostType || usedCurrencies(rows, moved).includes(moved.currency ?? '')) {
    moved.currency = undefined;
  }
  // The amounts still hold on another table of the same game, in the same currency.
  const carries = moved.type === row.type && moved.currency === row.currency;
  const draft = drafts[placeKey(moved)] ?? (carries ? drafts[placeKey(row)] : undefined);
  return {
    rows: rows.map((each) => (each.key === row.key ? moved : each)),
    drafts: { ...drafts, [placeKey(moved)]: draft },
  };
}
