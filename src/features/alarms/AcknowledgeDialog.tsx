import { TextField } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { MAX_REASON_LENGTH } from '../../../core/wire';
import type { Alarm } from '../../../domain/alarms';
import { hasStatus } from '../../api/ApiError';
import { useOperation } from '../../api/useOperation';
import { inOwnWords } from '../../i18n/language';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { isComposing } from '../../ui/isComposing';

interface Props {
  alarm: Alarm;
  onClose: () => void;
}

export default function AcknowledgeDialog({ alarm, onClose }: Props) {
  const [translate, queryClient] = [useTranslate(), useQueryClient()];
  const [note, setNote] = useState('');
  const [input, setInput] = useState<HTMLInputElement | null>(null);
  useEffect(() => input?.focus(), [input]);
  const { run, busy } = useOperation('acknowledgeAlarm', {
    success: translate('alarms.states.acknowledged'),
  });

  async function acknowledge() {
    const { done, error } = await run({ id: alarm.id, note: note.trim() || undefined });
    // If someone else was quicker, a note stays here to copy.
    if (done || (!note && hasStatus(error, 409))) onClose();
    await queryClient.invalidateQueries({ queryKey: ['getAlarms'] });
  }

  return (
    <ConfirmDialog
      open
      busy={busy}
      title={translate('alarms.ask')}
      confirmLabel={translate('alarms.acknowledge')}
      input={
        <TextField
          fullWidth
          inputRef={setInput}
          label={translate('alarms.note')}
          value={note}
          disabled={busy}
          autoComplete="off"
          slotProps={{ htmlInput: { maxLength: MAX_REASON_LENGTH, dir: 'auto' } }}
          onChange={({ target }) => setNote(target.value)}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && !isComposing(event.nativeEvent)) void acknowledge();
          }}
        />
      }
      onConfirm={() => void acknowledge()}
      onClose={onClose}
    >
      {inOwnWords(alarm.message, alarm.fault)}
    </ConfirmDialog>
  );
}
