import { useTranslate } from 'react-admin';

export const formatCount = (count: number): string => count.toLocaleString('en');

/** Translates a text about so many things. Its `%{count}` has thousands separators. */
export function useCount() {
  const translate = useTranslate();
  return (key: string, count: number) =>
    translate(key, { smart_count: count, count: formatCount(count) });
}
