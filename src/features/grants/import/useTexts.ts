import { useTranslate } from 'react-admin';
import type { Values } from '../../../../core/values';
import { inOwnWords } from '../../../i18n/language';
import { formatCount } from '../../../ui/format';
import type { Entry } from './survey';

/** `translate` for the importer's own texts. A `count` picks the plural and gets separators. */
export function useTexts() {
  const translate = useTranslate();
  return (name: string, { count, ...values }: Values & { count?: number } = {}) =>
    translate(`grantImport.${name}`, {
      ...values,
      ...(count !== undefined && { smart_count: count, count: formatCount(count) }),
    });
}

/** Why a row stands as it does, if there is anything to say. */
export function useCause() {
  const text = useTexts();
  return ({ row, twin }: Entry) =>
    twin
      ? text('sameAs', { line: twin })
      : row.isRemoved
        ? ''
        : inOwnWords(row.verdict.message ?? '', row.verdict.fault);
}
