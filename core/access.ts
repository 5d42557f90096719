/** A user's `type`. The roles that an Admin defines are records, and only a User holds them. */
export const Role = {
  Admin: 1,
  GameProvider: 2,
  Partner: 3,
  User: 4,
  GameProviderExtended: 5,
  AdminChatManager: 6,
} as const;

export const VERBS = ['view', 'create', 'edit', 'remove', 'export', 'reveal', 'approve'] as const;
export type AccessVerb = (typeof VERBS)[number];

export const WRITE_VERBS = ['create', 'edit', 'remove'] as const;
export type WriteVerb = (typeof WRITE_VERBS)[number];

/** In a right, such as `*:view`, it stands for every page. */
export const EVERY_PAGE = '*';

export const rightTo = (page: string, verb: AccessVerb) => `${page}:${verb}`;

export function partsOf(right: string) {
  const [page = '', verb = ''] = right.split(':');
  return { page, verb };
}

export const approvalsIn = (rights: readonly string[]) =>
  rights.filter((right) => partsOf(right).verb === 'approve');

/** As much of a user as decides what they may do. */
export interface PageRights {
  type: number;
  /** Null opens every page. */
  allowedPages: readonly string[] | null;
  /** Those of a User's roles. */
  rights?: readonly string[];
  /** Only some tables' or operators' rows exist for them. The server alone enforces that. */
  narrowedBy?: readonly string[];
  /** The API token that is acting for the user. Only what both may do is allowed. */
  token?: { id: string; name: string; rights: readonly string[] };
}

/** Just those members of a user. */
export function rightsOf(user: PageRights & { scope: object }): PageRights {
  const { type, allowedPages, rights, token } = user;
  const narrowedBy = Object.keys(user.scope);
  return {
    type,
    allowedPages,
    ...(rights?.[0] && { rights }),
    ...(narrowedBy[0] && { narrowedBy }),
    ...(token && { token }),
  };
}

const CHAT = ['/admin-chat', '/chat-history'];
const FLOOR = [...CHAT, '/table-operations', '/video-monitoring', '/overview'];

/** The types whose pages are fixed. */
export const ROLE_PAGES: Partial<Record<number, readonly string[]>> = {
  [Role.AdminChatManager]: CHAT,
  [Role.GameProvider]: FLOOR,
  [Role.GameProviderExtended]: [...FLOOR, '/dealers', '/table-limits', '/limits'],
  [Role.Partner]: ['/table-limits', '/chat-history', '/logs'],
};

const OPEN_TO_ALL = ['', 'welcome', 'profile'];

const segmentsOf = (path: string) => path.split('/').filter(Boolean);

const matches = (pattern: string[], path: string[]) =>
  pattern.length > 0 &&
  pattern.length === path.length &&
  pattern.every((part, index) => part === path[index] || /^(\*|:\w+|\{\w+\})$/.test(part));

/**
 * A pattern opens its path and the paths one segment below it, by whole segments: `/limits` does
 * not open `/limits-templates`.
 */
const hasPage = ({ type, allowedPages }: PageRights, path: string[]) =>
  allowedPages === null ||
  [...allowedPages, ...(ROLE_PAGES[type] ?? [])]
    .map(segmentsOf)
    .some((pattern) => matches(pattern, path) || matches(pattern, path.slice(0, -1)));

const grants = (rights: readonly string[], verb: AccessVerb, [page]: string[]) =>
  rights.includes(rightTo(`/${page}`, verb)) || rights.includes(rightTo(EVERY_PAGE, verb));

/** The one rule behind the menu, the buttons, the routes and the engine. */
export function may(user: PageRights, verb: AccessVerb, path: string): boolean {
  const wanted = segmentsOf(path);
  if (verb === 'view' && OPEN_TO_ALL.includes(wanted.join('/'))) return true;
  // Otherwise `*:export` would give away every page.
  if ((verb === 'export' || verb === 'reveal') && !may(user, 'view', path)) return false;
  if (user.token && (verb === 'approve' || !grants(user.token.rights, verb, wanted))) return false;
  return (
    user.type === Role.Admin ||
    grants(user.rights ?? [], verb, wanted) ||
    (verb !== 'approve' && hasPage(user, wanted))
  );
}

/** It takes `view` too, since nobody should approve what they cannot see. */
export const mayApproveOn = (user: PageRights, path: string): boolean =>
  may(user, 'view', path) && may(user, 'approve', path);

export const canOpen = (user: PageRights, path: string): boolean => may(user, 'view', path);

/** An Admin's token is not one. */
export const isAdmin = ({ type, token }: PageRights): boolean => type === Role.Admin && !token;

export const canWrite = (
  user: PageRights,
  verb: WriteVerb,
  { page, adminWrites }: { page: string; adminWrites?: boolean },
) => (adminWrites ? isAdmin(user) : may(user, verb, page));

const HOME_PAGES: Partial<Record<number, string>> = {
  [Role.Admin]: '/users',
  [Role.AdminChatManager]: '/admin-chat',
};

/** Where Welcome sends a user, out of the menu's paths in order. */
export function welcomePath(user: PageRights, paths: readonly string[]): string | undefined {
  const allowed = paths.filter((path) => canOpen(user, path));
  return allowed.find((path) => path === HOME_PAGES[user.type]) ?? allowed[0];
}
