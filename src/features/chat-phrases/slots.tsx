import { Box, Link, Paper, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useDebouncedEvent, useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { asText } from '../../../core/values';
import { CHAT_PHRASES } from '../../../domain/chat-flags/wire';
import { useRead } from '../../api/useRead';
import type { RecordProps, Slots } from '../../crud/entity';
import { KindChip } from '../admin-chat/flags/parts';

const TYPING_PAUSE_MS = 300;

/** Shows what the saved lists make of a message. */
function Trial() {
  const translate = useTranslate();
  const [message, setMessage] = useState('');
  const onTyped = useDebouncedEvent(setMessage, TYPING_PAUSE_MS);
  const options = { enabled: message !== '', withLists: true, on: [CHAT_PHRASES], gcTime: 0 };
  const { data, failure } = useRead('getPhraseMatch', message, options);
  const match = data?.match;
  return (
    <Paper sx={{ p: 2, mb: 2, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
      <TextField
        label={translate('flags.try')}
        onChange={(event) => onTyped(event.target.value.trim())}
        slotProps={{ htmlInput: { maxLength: 4000 } }}
        sx={{ flex: '1 1 320px' }}
      />
      <Box component="output" sx={{ flex: '1 1 320px', typography: 'body2' }}>
        {match ? (
          <>
            <KindChip kind={match.kind} />{' '}
            <Link component={RouterLink} to={{ search: `?open=${match.phraseId}` }}>
              {translate('flags.matched', { phrase: match.phrase })}
            </Link>
          </>
        ) : (
          (failure ?? (data && translate('flags.none')))
        )}
      </Box>
    </Paper>
  );
}

const WithTrial = ({ children }: { children: ReactNode }) => (
  <>
    <Trial />
    {children}
  </>
);

/** Whole, since a phrase's last word matters as much as its first. */
const PhraseCell = ({ record }: RecordProps) => (
  <Box sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}>{asText(record.phrase)}</Box>
);

export default { frame: WithTrial, cells: { phrase: PhraseCell } } satisfies Slots;
