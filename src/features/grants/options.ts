import { useMemo } from 'react';
import { keyIn } from '../../../core/loose';
import { asText, isObject } from '../../../core/values';
import { useRead } from '../../api/useRead';
import type { Option } from '../../crud/useOptions';
import { inOwnWords } from '../../i18n/language';

// Each hook gives `options`, `loading` and `failure`, which spread into a select.

const FRESH_MS = 30_000;
const NONE: Option[] = [];

export const asOptions = (values: readonly string[]): Option[] =>
  values.map((value) => ({ value, label: value }));

/** Types and states, which the wire has in English. */
export const asWordOptions = (values: readonly string[]): Option[] =>
  values.map((value) => ({ value, label: inOwnWords(value) }));

/** Loads nothing without a path. */
export function useGames(path: string | undefined, optionOf: (item: unknown) => Option | []) {
  const enabled = path !== undefined;
  const { lastData, failure } = useRead('getGames', path ?? '', {
    key: [path, 'options'],
    enabled,
    staleTime: FRESH_MS,
  });
  const options = useMemo(() => lastData?.flatMap(optionOf) ?? NONE, [lastData, optionOf]);
  return { options, loading: enabled && !lastData && !failure, failure };
}

/** The specification does not say what a game's members are called. */
export function gameOption(item: unknown): Option | [] {
  const key = keyIn(item, ['value', 'key', 'Key', 'module', 'identifier', 'gameId', 'id', 'name']);
  if (key === undefined) return [];
  const value = String(key);
  const label = String(keyIn(item, ['label', 'name', 'Name', 'title']) ?? key);
  return { value, label, hint: label === value ? undefined : value };
}

export const wazdanTableOption = (game: unknown): Option | [] =>
  isObject(game) && game.providerId === 'wazdan'
    ? { value: asText(game.gameId), label: asText(game.tableId), hint: asText(game.name) }
    : [];
