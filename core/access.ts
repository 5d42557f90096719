export const Role = {
  Admin: 1,
  GameProvider: 2,
  Partner: 3,
  User: 4,
  GameProviderExtended: 5,
  AdminChatManager: 6,
} as const;

/** As much of a user as decides which pages open. */
export interface PageRights {
  type: number;
  /** Null opens every page. */
  allowedPages: readonly string[] | null;
}

const CHAT = ['/admin-chat', '/chat-history'];
const FLOOR = [...CHAT, '/table-operations', '/video-monitoring', '/overview'];

/** The roles whose pages are fixed. */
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
 * The one rule behind the menu, the route guard and the server. A pattern opens its path and the
 * paths one segment below it, by whole segments: `/limits` does not open `/limits-templates`.
 */
export function canOpen(user: PageRights, path: string): boolean {
  if (user.type === Role.Admin || user.allowedPages === null) return true;
  const wanted = segmentsOf(path);
  if (OPEN_TO_ALL.includes(wanted.join('/'))) return true;
  return [...user.allowedPages, ...(ROLE_PAGES[user.type] ?? [])]
    .map(segmentsOf)
    .some((pattern) => matches(pattern, wanted) || matches(pattern, wanted.slice(0, -1)));
}

export const canWrite = (user: PageRights, resource: { page: string; adminWrites: boolean }) =>
  resource.adminWrites ? user.type === Role.Admin : canOpen(user, resource.page);

const HOME_PAGES: Partial<Record<number, string>> = {
  [Role.Admin]: '/users',
  [Role.AdminChatManager]: '/admin-chat',
};

/** Where Welcome sends a user, out of the menu's paths in order. */
export function welcomePath(user: PageRights, paths: readonly string[]): string | undefined {
  const allowed = paths.filter((path) => canOpen(user, path));
  return allowed.find((path) => path === HOME_PAGES[user.type]) ?? allowed[0];
}
