import { useQuery } from '@tanstack/react-query';
import { asText, isObject } from '../../../core/values';
import { catalog } from '../../../resources/catalog';
import { request } from '../../api/http';
import { useResourceOptions, type Option } from '../../crud/useOptions';
import { inOwnWords } from '../../i18n/language';
import { failureIn, itemsOf, keyIn } from './rows';

// Each hook gives `options`, `loading` and `failure`, which spread into a select.

const FRESH_MS = 30_000;
const NONE: Option[] = [];

export const asOptions = (values: readonly string[]): Option[] =>
  values.map((value) => ({ value, label: value }));

/** Types and states, which the wire has in English. */
export const asWordOptions = (values: readonly string[]): Option[] =>
  values.map((value) => ({ value, label: inOwnWords(value) }));

export function useNames(resource: 'operators' | 'currencies' | undefined) {
  const {
    options = NONE,
    isLoading,
    error,
  } = useResourceOptions(resource && catalog.get(resource));
  return { options, loading: isLoading, failure: error?.message };
}

/** Loads nothing without a path. */
export function useListed(path: string | undefined, optionOf: (item: unknown) => Option | []) {
  const { data, isLoading, error } = useQuery({
    queryKey: [path, 'options'],
    async queryFn({ signal }) {
      const reply = await request(path ?? '', { signal });
      const failure = failureIn(reply);
      if (failure) throw new Error(failure);
      return (itemsOf(reply) ?? []).flatMap(optionOf);
    },
    enabled: path !== undefined,
    staleTime: FRESH_MS,
  });
  return { options: data ?? NONE, loading: isLoading, failure: error?.message };
}

/** The specification does not say what a game's members are called. */
export function gameOption(item: unknown): Option | [] {
  const key = keyIn(item, ['value', 'key', 'Key', 'module', 'identifier', 'gameId', 'id', 'name']);
  if (key === undefined) return [];
  const [value, label] = [
    String(key),
    String(keyIn(item, ['label', 'name', 'Name', 'title']) ?? key),
  ];
  return { value, label, hint: label === value ? undefined : value };
}

export const wazdanTableOption = (game: unknown): Option | [] =>
  isObject(game) && game.providerId === 'wazdan'
    ? { value: asText(game.gameId), label: asText(game.tableId), hint: asText(game.name) }
    : [];
