import type { Values } from '../../../core/values';

/** The link to a list with these filters set. */
export const filteredList = (path: string, filter?: Values): string =>
  filter ? `${path}?${new URLSearchParams({ filter: JSON.stringify(filter) }).toString()}` : path;
