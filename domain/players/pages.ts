/** The parts of a player's page, each with the page whose right it takes. A kind of grant is a part. */
export const PART_PAGES = {
  chat: '/chat-history',
  flags: '/admin-chat',
  logs: '/logs',
  wazdan: '/wazdan-freespins',
  tomhorn: '/tomhorn-freespins',
  softswiss: '/bgaming-freespins',
  altente: '/altente-freespins',
  chips: '/upload-free-chips',
} as const;

export type Part = keyof typeof PART_PAGES;

/** Any one of these opens a player's page. */
export const PLAYER_READERS = ['/players', ...Object.values(PART_PAGES)];
