/** A chip of the tray. Its `position` is never shown. */
export interface Chip {
  position?: number;
  value: number;
}

/** Named amounts, or chips. */
export type Tab = Record<string, number> | Chip[];

export type Settings = Record<string, Tab>;

/** What a limit is unique on. On the wire `partnerId` is the operator. */
export interface Slot {
  partnerId: number;
  tableId: number;
  currency: string;
  limitType: number;
}

/** What a limit holds. */
export interface Content {
  settings: Settings;
  limitName: string | null;
  templateId: number | null;
}

export interface Limit extends Slot, Content {
  id: number;
  /** The game type. */
  type: number;
  version?: number;
}

export interface TemplateRow {
  tableId: number;
  currency: string;
  /** The game type. */
  type: number;
  settings: Settings;
}

/** As much of a currency as amounts depend on. */
export interface Money {
  code: string;
  toEUR: number;
  digits: number;
}

export const DEFAULT_TYPE = 0;
/** The types that selects offer. */
export const LIMIT_TYPES = [DEFAULT_TYPE, 1, 2, 3];
export const MAX_LIMIT_TYPE = 99;
export const MAX_NAME_LENGTH = 100;

export const EDITED_IN_TEMPLATE =
  'Limits are edited in the template. Unselect template to edit limits manually';

export const limitTypeName = (limitType: number): string =>
  limitType === DEFAULT_TYPE ? 'Default' : `VIPlimit${limitType}`;

/** The code comes last, because it alone can hold any character. */
export const slotKey = ({ partnerId, tableId, limitType, currency }: Slot): string =>
  `${partnerId} ${tableId} ${limitType} ${currency}`;
