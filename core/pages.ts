import { may, isAdmin, VERBS, type AccessVerb, type PageRights } from './access';
import type { Capability } from './wire';

/** The menu, in order. Each job is a heading, each group an entry, and a group's pages are tabs. */
export const JOBS = [
  { job: 'floor', groups: ['tables', 'dealers', 'studio'] },
  { job: 'accounts', groups: ['partners', 'limits', 'currencies', 'promotions', 'catalogue'] },
  { job: 'support', groups: ['chat', 'support'] },
  { job: 'administration', groups: ['access', 'audit', 'system'] },
] as const;

export const MENU_GROUPS = JOBS.flatMap(({ groups }) => groups);

export type Job = (typeof JOBS)[number]['job'];
export type MenuGroup = (typeof MENU_GROUPS)[number];

export interface MenuEntry {
  label: string;
  group: MenuGroup;
  /** A Material icon's name, such as `Videocam`. */
  icon?: string;
  /** Lower comes first among the group's tabs; ties go by label. */
  order?: number;
  /** A back end without this has neither its menu entry nor its route. */
  needs?: Capability;
}

/**
 * A screen in the menu. Its path is the right that users are given; a sub-page, such as
 * `/limits/coverage`, comes with the right to its parent.
 */
export interface Page extends Omit<MenuEntry, 'group'> {
  path: string;
  /** Without it the page stands above the jobs, and is Welcome's last choice. */
  group?: MenuGroup;
  /** It opens without sign-in. Its routes still declare their own access. */
  open?: boolean;
  /** The resources whose names its selects show. */
  selects?: readonly string[];
  /** The resources whose whole records it shows, though another page edits them. */
  reads?: readonly string[];
  /** Left out of this build. Its feature must leave out the server's routes too. */
  off?: boolean;
  /** It also opens with one further segment, which `useParams` gives under this name. */
  param?: string;
  /** What can be done there besides viewing. A role's grid offers these, or without them all. */
  verbs?: readonly AccessVerb[];
  /** Whatever their rights, others can only read it. */
  adminWrites?: boolean;
}

/** Declares a bespoke screen, which `src/features/<path>/page.tsx` draws. */
export const definePage = (page: Page): Page => page;

/** The path that a user must be allowed. */
export const rightOf = ({ path }: Page): string => `/${path.split('/')[1]}`;

export const isSubPage = (page: Page): boolean => rightOf(page) !== page.path;

export const isServed = ({ needs, off }: Page, capabilities: readonly string[] = []): boolean =>
  !off && (!needs || capabilities.includes(needs));

/** The pages that users can be given, and that Welcome chooses from. */
export const mainPages = (pages: Page[], capabilities?: readonly string[]): Page[] =>
  pages.filter((page) => !isSubPage(page) && isServed(page, capabilities));

const READING: readonly AccessVerb[] = ['view', 'export', 'reveal'];

/** What there is to do on a page. Whatever can be changed can also be approved. */
export function verbsOn({ verbs = VERBS }: Page): AccessVerb[] {
  const changes = verbs.some((verb) => !READING.includes(verb));
  return VERBS.filter(
    (verb) => verb === 'view' || verbs.includes(verb) || (verb === 'approve' && changes),
  );
}

/** Those of them that a role can give. Others may approve what only an Admin may do. */
export const givableVerbs = (page: Page): AccessVerb[] =>
  verbsOn(page).filter((verb) => !page.adminWrites || READING.includes(verb) || verb === 'approve');

/** Those of them that the user may do. */
export const heldVerbs = (user: PageRights, page: Page): AccessVerb[] =>
  (isAdmin(user) ? verbsOn(page) : givableVerbs(page)).filter((verb) => may(user, verb, page.path));

/** A bespoke screen's route pattern. */
export const routeOf = ({ path, param }: Page): string => (param ? `${path}/:${param}?` : path);

const groupIndex = ({ group }: Page) => (group ? MENU_GROUPS.indexOf(group) : -1);

export const byMenuOrder = (a: Page, b: Page): number =>
  groupIndex(a) - groupIndex(b) ||
  (a.order ?? 100) - (b.order ?? 100) ||
  a.label.localeCompare(b.label, 'en');
