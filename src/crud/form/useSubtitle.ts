import { useTranslate } from 'react-admin';
import type { Values } from '../../../core/values';
import { useEntity } from '../entity';
import { nameOf } from '../nameOf';

/** Names the record that a form edits, or the one that it copies. */
export function useSubtitle(record?: Values, original?: Values): string | undefined {
  const translate = useTranslate();
  const { resource } = useEntity();
  if (original) return translate('listTools.copyOf', { name: nameOf(resource, original) });
  return record && nameOf(resource, record);
}
