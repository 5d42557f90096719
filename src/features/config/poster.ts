import { useIsMutating } from '@tanstack/react-query';
import { formatJson, tryParseJson } from '../../../core/json';
import { asText, isObject, type Values } from '../../../core/values';
import { POSTER_FOLDER } from '../../../domain/published/folders';

const valueIn = (source: string): unknown => {
  const result = tryParseJson(source);
  return 'value' in result ? result.value : undefined;
};

const isPoster = (value: unknown) => typeof value === 'string' && value.includes(POSTER_FOLDER);

/** An existing back end has its own name for the key that holds the path. */
const posterKey = (value: Values) =>
  Object.keys(value).find((key) => isPoster(value[key])) ?? 'poster';

/** The poster's path in the JSON text of a value, or blank. */
export function posterIn(source: string): string {
  const value = valueIn(source);
  const path = isObject(value) ? value[posterKey(value)] : value;
  return isPoster(path) ? asText(path) : '';
}

/** The value's text with this poster. Undefined where writing it would destroy something else. */
export function withPoster(source: string, path: string): string | undefined {
  const value = source.trim() === '' ? {} : valueIn(source);
  if (isObject(value)) return formatJson({ ...value, [posterKey(value)]: path });
  return typeof value === 'string' ? formatJson(path) : undefined;
}

export const POSTER_UPLOAD = ['config', 'poster'];

/** A Save during the upload would store the old path. */
export const usePosterSettled = (): boolean => useIsMutating({ mutationKey: POSTER_UPLOAD }) === 0;
