import type { ComponentProps } from 'react';
import { useTranslate } from 'react-admin';
import type { BulkNotes } from '../../../core/bulk';
import type { Key, Values } from '../../../core/values';
import { useCount } from '../../ui/format';
import { PreviewDialog } from '../preview/PreviewDialog';

/** Of a dialog about the ticked rows. */
export interface BulkProps {
  chosen: { keys: Key[] } | { filter: Values };
  count: number;
  onClose: () => void;
  onDone: () => void;
}

/** The one preview, with what an import or a bulk edit says besides. */
export function BulkPreview({
  nothing,
  ...props
}: ComponentProps<typeof PreviewDialog> & { nothing?: string }) {
  const [translate, counted] = [useTranslate(), useCount()];
  const { unchanged = 0, unusedColumns = [] } = (props.flow.plan ?? {}) as Partial<BulkNotes>;
  const remarks = [
    unchanged > 0 && counted('selection.unchanged', unchanged),
    unusedColumns[0] && translate('importer.unused', { names: unusedColumns.join(', ') }),
  ].flatMap((text) => text || []);
  return <PreviewDialog {...props} section={{ remarks, nothing }} />;
}
