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

/** Where two operators' limits are compared. */
export type Place = Omit<Slot, 'partnerId'>;

export const placeKey = ({ tableId, limitType, currency }: Place): string =>
  `${tableId} ${limitType} ${currency}`;

export type Family = 'roulette' | 'baccarat' | 'blackjack' | 'poker';

type Range = [min: number, max: number];

function settingsOf([min, max]: Range, bets: Record<string, Range>, chips: number[]): Settings {
  const ends = (end: 0 | 1) =>
    Object.fromEntries(Object.entries(bets).map(([bet, range]) => [bet, range[end]]));
  return {
    table: { min, max },
    min: ends(0),
    max: ends(1),
    chips: chips.map((value, position) => ({ position, value })),
  };
}

/** In euros. The roulette maxima follow the numbers that a bet covers. */
export const FAMILY_DEFAULTS: Record<Family, Settings> = {
  roulette: settingsOf(
    [1, 10_000],
    {
      straight: [1, 100],
      split: [1, 200],
      street: [1, 300],
      corner: [1, 400],
      line: [1, 600],
      dozen: [1, 1200],
      column: [1, 1200],
      evenMoney: [1, 1800],
    },
    [1, 2, 5, 25, 100, 500],
  ),
  baccarat: settingsOf(
    [1, 10_000],
    { player: [1, 5000], banker: [1, 5000], tie: [1, 500], pairs: [1, 400] },
    [1, 5, 25, 100, 500, 1000],
  ),
  blackjack: settingsOf(
    [1, 5000],
    { seat: [5, 2500], behind: [1, 500], perfectPairs: [1, 250], twentyOnePlusThree: [1, 100] },
    [1, 5, 10, 25, 100, 500],
  ),
  poker: settingsOf([1, 2000], { ante: [1, 500], bonus: [1, 100] }, [1, 2, 5, 25, 100, 500]),
};

const WITHOUT_FAMILY = settingsOf([1, 1000], {}, [1, 2, 5, 25, 100, 500]);

export const defaultSettings = (family?: Family | null): Settings =>
  family ? FAMILY_DEFAULTS[family] : WITHOUT_FAMILY;

export const betsOf = (settings: Settings): string[] => [
  ...new Set([...Object.keys(settings.min ?? {}), ...Object.keys(settings.max ?? {})]),
];
