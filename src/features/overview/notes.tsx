import {
  Alert,
  AlertTitle,
  DialogContent,
  DialogTitle,
  Pagination,
  Stack,
  TextField,
  Typography,
} from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { formatTime } from '../../../core/fields/date/kind';
import { MAX_NOTE_LENGTH, NOTES, type HandoverNote } from '../../../domain/handover';
import { useOperation } from '../../api/useOperation';
import { useRead } from '../../api/useRead';
import { FormFrame } from '../../crud/form/FormFrame';
import { useRecordNames } from '../../crud/useRecordNames';
import { LargeDialog } from '../../ui/LargeDialog';
import { Muted } from '../../ui/layout';

export function Note({ note }: { note: HandoverNote }) {
  const translate = useTranslate();
  const nameOf = {
    tableIds: useRecordNames('tables', note.tableIds ?? []),
    operatorIds: useRecordNames('operators', note.operatorIds ?? []),
  };
  const whose = (['tableIds', 'operatorIds'] as const).flatMap((kind) =>
    note[kind]
      ? translate(`overview.handover.${kind}`, {
          ids: note[kind].map((id) => nameOf[kind](id) ?? id).join(', '),
        })
      : [],
  );
  return (
    <Stack component="article" spacing={0.5} sx={{ overflowWrap: 'anywhere' }}>
      <Typography sx={{ whiteSpace: 'pre-wrap' }}>{note.text}</Typography>
      <Muted>{[note.author, formatTime(note.writtenAt), ...whose].join(' · ')}</Muted>
    </Stack>
  );
}

interface WriteProps {
  /** As it is now, which may be newer than the one that the typing began with. */
  latest?: HandoverNote | null;
  reload: () => unknown;
  onClose: () => void;
}

/** Starts from the present note, since most of it usually still holds. */
export function WriteDialog({ latest, reload, onClose }: WriteProps) {
  const translate = useTranslate();
  const [first] = useState(latest);
  const [text, setText] = useState(first?.text ?? '');
  const { run, busy } = useOperation('writeHandoverNote', { onDone: onClose });
  const isDirty = text !== (first?.text ?? '');
  const isTooLong = text.length > MAX_NOTE_LENGTH;
  return (
    <FormFrame
      title={translate('overview.handover.write')}
      width={640}
      canSave={text.trim() !== '' && !isTooLong}
      busy={busy}
      isDirty={() => isDirty}
      // A refusal means a newer note, which must show before the next try.
      onSave={() => void run({ text, replaces: latest?.id ?? 0 }).then(reload)}
      onClose={onClose}
    >
      <DialogContent>
        {latest && latest.id !== first?.id && (
          <Alert severity="warning" sx={{ mb: 2 }}>
            <AlertTitle>{translate('overview.handover.newer')}</AlertTitle>
            <Note note={latest} />
          </Alert>
        )}
        <TextField
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- a modal has to take the focus
          autoFocus
          fullWidth
          multiline
          margin="dense"
          minRows={6}
          label={translate('overview.handover.note')}
          value={text}
          error={isTooLong}
          helperText={`${text.length} / ${MAX_NOTE_LENGTH}`}
          onChange={({ target }) => setText(target.value)}
        />
      </DialogContent>
    </FormFrame>
  );
}

const PER_PAGE = 10;

export function EarlierDialog({ onClose }: { onClose: () => void }) {
  const translate = useTranslate();
  const [page, setPage] = useState(1);
  const options = { on: [NOTES], gcTime: 0, placeholderData: keepPreviousData };
  const { data, failure } = useRead('getHandoverNotes', { page, perPage: PER_PAGE }, options);
  const pages = Math.ceil((data?.total ?? 0) / PER_PAGE);
  const state = failure ?? translate(data ? 'overview.handover.none' : 'crud.loading');
  return (
    <LargeDialog width={640} onClose={onClose}>
      <DialogTitle>{translate('overview.handover.earlier')}</DialogTitle>
      <DialogContent tabIndex={0}>
        <Stack spacing={2.5}>
          {!data?.total && <Muted component="output">{state}</Muted>}
          {data?.items.map((note) => (
            <Note key={note.id} note={note} />
          ))}
          {pages > 1 && <Pagination count={pages} page={page} onChange={(_, to) => setPage(to)} />}
        </Stack>
      </DialogContent>
    </LargeDialog>
  );
}
