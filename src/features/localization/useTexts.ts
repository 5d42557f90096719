import { useTranslate } from 'react-admin';
import type { Values } from '../../../core/values';

/** `translate` for this page's own texts. */
export function useTexts() {
  const translate = useTranslate();
  return (name: string, values?: Values) => translate(`localization.${name}`, values);
}
