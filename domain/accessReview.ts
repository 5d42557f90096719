/** An item of `GET /api-tokens`. */
export interface ApiToken {
  id: string;
  name: string;
  ownerId: number;
  owner: string;
  rights: string[];
  /** Those of them that do nothing now: its owner lacks them, or no token has them. */
  withheld: string[];
  createdAt: string;
  expiresAt: string;
  /** Up to a minute late. */
  lastUsedAt: string | null;
}

export const SECOND_FACTORS = {
  authenticator: 'Authenticator',
  mail: 'Mailed code',
  /** They can sign in only through the sign-on provider, whose rules apply. */
  provider: 'Up to the provider',
  none: 'None',
};

interface Named {
  id: number;
  name: string;
}

export const namesOf = (records: Named[]) =>
  records.map(({ id, name }) => (name ? `${name} (${id})` : id)).join(', ');

/** A review is evidence of its day. */
export const reviewFileName = () => `access-review-${new Date().toISOString().slice(0, 10)}`;

/** An item of `GET /access-review`. `rights` are those in effect, each with its page spelled out. */
export interface ReviewedUser {
  id: number;
  username: string;
  email: string | null;
  type: number;
  disabled: boolean;
  /** Names. Those of `signOnRoles` come from the groups of the last single sign-on. */
  roles: string[];
  signOnRoles: string[];
  rights: string[];
  /** Where they come from. Without a role, from the user's type or own pages. */
  sources: { role: string | null; rights: string[] }[];
  /** Null means all. */
  tables: Named[] | null;
  operators: Named[] | null;
  lastSignIn: string | null;
  secondFactor: keyof typeof SECOND_FACTORS;
  singleSignOn: boolean;
  tokens: Pick<ApiToken, 'id' | 'name' | 'rights' | 'expiresAt' | 'lastUsedAt'>[];
}

export interface ReviewFilter {
  /** With either, only those who can do that now. */
  page?: string;
  verb?: string;
  /** Any part of a user's name or e-mail address. */
  user?: string;
}
