import { asList, asText, fold, isObject, sameValue } from './values';

export const SHARED_FILTERS = 'shared-filters';

/** For each user. */
export const MOST_PREFERENCES = 500;
export const MOST_PREFERENCE_KB = 250;
export const MOST_SHARED_FILTERS = 100;

export const MAX_FILTER_NAME_LENGTH = 60;
export const MAX_SEARCH_LENGTH = 8000;

export interface Preference {
  name: string;
  value: unknown;
}

/** Without a `value`, it removes the preference. */
export interface PreferenceChange extends Preference {
  /** What the caller saw before. Only what differs from that is changed. */
  was?: unknown;
}

export interface SavedFilter {
  name: string;
  /** The query string of the list's address. */
  search: string;
}

export const isSavedFilter = (found: unknown): found is SavedFilter =>
  isObject(found) && typeof found.name === 'string' && typeof found.search === 'string';

/** The path of the list whose saved filters a preference holds. */
export const listOfFilters = (name: string) => /^(\/\S*) filters$/.exec(name)?.[1];

/** A role that an Admin has defined, as `role:5`, or all users of a type, as `type:2`. */
export interface Audience {
  role: string;
  roleName: string;
}

export interface SharedFilter extends SavedFilter, Audience {
  id: number;
  owner: string;
  isOwn: boolean;
}

export interface SharedFilters {
  items: SharedFilter[];
  /** Those that the caller may share a filter of this list with. */
  roles: Audience[];
}

/** Two entries of a list with the same name are one entry. */
export const identityOf = (entry: unknown) =>
  isObject(entry) && typeof entry.name === 'string' ? `name ${fold(entry.name)}` : asText(entry);

type Parts = Map<string, unknown>;

function merged(stored: Parts, was: Parts, value: Parts): Parts {
  for (const key of was.keys()) if (!value.has(key)) stored.delete(key);
  for (const [key, part] of value) if (!sameValue(part, was.get(key))) stored.set(key, part);
  return stored;
}

const entries = (found: unknown) => new Map(asList(found).map((each) => [identityOf(each), each]));
const members = (found: unknown) => new Map(Object.entries(isObject(found) ? found : {}));

/** Lays one change over what another tab or machine may have stored meanwhile. */
export function withChange(stored: unknown, { was, value }: PreferenceChange): unknown {
  if (sameValue(stored, was)) return value;
  if (Array.isArray(value))
    return [...merged(entries(stored), entries(was), entries(value)).values()];
  if (!isObject(value)) return value;
  return Object.fromEntries(merged(members(stored), members(was), members(value)));
}
