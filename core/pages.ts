/** The menu's groups, in order. */
export const MENU_GROUPS = [
  'partners',
  'tables',
  'limits',
  'studio',
  'currencies',
  'promotions',
  'support',
  'catalogue',
  'system',
] as const;

export type MenuGroup = (typeof MENU_GROUPS)[number];

export interface MenuEntry {
  label: string;
  group: MenuGroup;
  /** A Material icon's name, such as `Videocam`. */
  icon?: string;
  /** Lower comes first within the group; ties go by label. */
  order?: number;
}

/** A screen in the menu. Its path is the right that users are given. */
export interface Page extends MenuEntry {
  path: string;
  /** It opens without sign-in. Its routes still declare their own access. */
  open?: boolean;
  /** The resources whose names its selects show. */
  selects?: readonly string[];
}

/** Declares a bespoke screen, which `src/features/<path>/page.tsx` draws. */
export const definePage = (page: Page): Page => page;

export const byMenuOrder = (a: Page, b: Page): number =>
  MENU_GROUPS.indexOf(a.group) - MENU_GROUPS.indexOf(b.group) ||
  (a.order ?? 100) - (b.order ?? 100) ||
  a.label.localeCompare(b.label, 'en');
