import { Alert, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { AuditEntry } from '../../../../core/audit/wire';
import { formatTime } from '../../../crud/list/Value';
import { ReasonField } from '../../../ui/ReasonField';
import { useCount } from '../../../ui/useCount';
import { TypedCount } from '../../limits/preview/TypedCount';
import { WorkDialog } from '../../limits/preview/WorkDialog';
import { useNames } from '../useNames';
import { totalOf, UndoChanges } from './UndoChanges';
import { useUndo } from './useUndo';

export function UndoDialog({ entry, onClose }: { entry: AuditEntry; onClose: () => void }) {
  const translate = useTranslate();
  const [names, counted] = [useNames(), useCount()];
  const { id, actor, key, itemCount } = entry;
  const { preview, refusal, renewed, planning, busy, apply } = useUndo(id, onClose);
  const [reason, setReason] = useState('');
  // A count confirms the preview that it was typed for, and no later one.
  const [confirmed, setConfirmed] = useState<string>();
  const removed = preview?.removed ?? 0;
  const hasChanges = totalOf(preview) > 0;
  const stage = planning ? 'planning' : busy && 'applying';

  // Typing a reason must not draw a long preview again.
  const changes = useMemo(() => preview && <UndoChanges preview={preview} />, [preview]);
  const footer = (
    <>
      <ReasonField value={reason} onChange={setReason} disabled={busy} />
      {removed > 1 && (
        <TypedCount
          key={preview?.digest}
          count={removed}
          hint={counted('audit.undo.removal', removed)}
          disabled={busy}
          onChange={(matches) => setConfirmed(matches ? preview?.digest : undefined)}
        />
      )}
    </>
  );
  return (
    <WorkDialog
      title={translate('audit.undo.title', { id })}
      width={860}
      note={hasChanges ? translate('audit.undo.unsaved') : undefined}
      progress={stage ? { text: translate(`limitsPreview.${stage}`) } : undefined}
      footer={hasChanges && footer}
      closeLabel={translate('ui.cancel')}
      onClose={onClose}
      action={{
        label: translate('audit.undo.action'),
        disabled: !hasChanges || (removed > 1 && confirmed !== preview?.digest),
        danger: removed > 0,
        onClick: () => void apply(reason),
      }}
    >
      <Typography variant="body2">
        {translate('audit.undo.about', {
          actor,
          action: names.action(entry.action),
          at: formatTime(entry.at),
        })}
      </Typography>
      {refusal && <Alert severity="error">{refusal}</Alert>}
      {preview && renewed && <Alert severity="warning">{translate('limitsPreview.renewed')}</Alert>}
      {preview && key !== null && itemCount > 1 && (
        <Alert severity="warning">{counted('audit.undo.whole', itemCount)}</Alert>
      )}
      {changes}
    </WorkDialog>
  );
}
