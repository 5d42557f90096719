import { useTranslate } from 'react-admin';
import type { LimitsPreview } from '../../../../core/limits/wire';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';

interface Props {
  title: string;
  preview: LimitsPreview;
  /** The data changed under the preview before this one. */
  renewed: boolean;
  /** The call is worth applying even if it changes no limit. */
  allowEmpty?: boolean;
  busy: boolean;
  onApply: () => void;
  onBack: () => void;
}

export function PreviewDialog({ title, preview, busy, onApply, onBack }: Props) {
  const translate = useTranslate();
  const { created = 0, updated = 0, removed = 0 } = preview.limits ?? {};
  return (
    <ConfirmDialog
      open
      title={title}
      busy={busy}
      confirmLabel={translate('limitsPreview.apply')}
      onConfirm={onApply}
      onClose={onBack}
    >
      {translate('limitsPreview.counts', { created, updated, removed })}
    </ConfirmDialog>
  );
}
