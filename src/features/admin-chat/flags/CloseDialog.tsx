import {
  Box,
  Checkbox,
  FormControl,
  FormControlLabel,
  FormLabel,
  Radio,
  RadioGroup,
  TextField,
} from '@mui/material';
import { useId, useState } from 'react';
import { useTranslate } from 'react-admin';
import { MAX_PAGE_SIZE, MAX_REASON_LENGTH } from '../../../../core/wire';
import { FLAG_OUTCOMES, type ChatFlag, type FlagOutcome } from '../../../../domain/chat-flags/wire';
import { isOutdated } from '../../../api/ApiError';
import { useOperation } from '../../../api/useOperation';
import { useRead } from '../../../api/useRead';
import { useDialog } from '../../../crud/useDialog';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { Muted } from '../../../ui/layout';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { KindChip, playerOf, Said } from './parts';

const LINES = { display: 'grid', gap: 0.5, m: 0, p: 0, listStyle: 'none', color: 'text.primary' };

const Lines = ({ flags }: { flags: ChatFlag[] }) => (
  <Box component="ul" sx={LINES}>
    {flags.map((flag) => (
      <li key={flag.id}>
        <KindChip kind={flag.kind} /> <Said flag={flag} />
      </li>
    ))}
  </Box>
);

/** The player's other flags are read once, so that none is closed that was not on screen. */
function useOthers({ id, operatorId, playerId }: ChatFlag) {
  const filter = { state: 'open', operatorId, playerId };
  const input = { filter, page: 1, perPage: MAX_PAGE_SIZE };
  const { data } = useRead('getChatFlags', input, { gcTime: 0, staleTime: Infinity });
  return data?.items.filter((each) => each.id !== id) ?? [];
}

export function CloseDialog({ flag }: { flag: ChatFlag }) {
  const [translate, { close }, labelId] = [useTranslate(), useDialog(), useId()];
  const others = useOthers(flag);
  const [outcome, setOutcome] = useState<FlagOutcome>();
  const [note, setNote] = useState('');
  const [ticked, setTicked] = useState<boolean>();
  // Closing an insult must not take a cry for help along unasked.
  const withOthers =
    ticked ?? (flag.kind === 'harm' || others.every(({ kind }) => kind !== 'harm'));
  const guard = useDiscardGuard(() => note.trim() !== '', close);
  const { run, busy } = useOperation('closeChatFlag', { onDone: close });

  async function confirm() {
    const also = withOthers ? others.map(({ id }) => id) : [];
    const done = outcome && (await run({ id: flag.id, outcome, note, also }));
    // A colleague was quicker. A note stays on screen, so that it can be passed on.
    if (isOutdated(done?.error) && !note) close();
  }

  return (
    <>
      <ConfirmDialog
        open
        busy={busy}
        disabled={!outcome}
        title={translate('flags.closeOf', { name: playerOf(flag) })}
        confirmLabel={translate('flags.close')}
        onConfirm={() => void confirm()}
        onClose={guard.close}
        input={
          <>
            <FormControl required>
              <FormLabel id={labelId}>{translate('flags.outcome')}</FormLabel>
              <RadioGroup
                aria-labelledby={labelId}
                value={outcome ?? ''}
                onChange={(_, chosen) => setOutcome(chosen as FlagOutcome)}
              >
                {FLAG_OUTCOMES.map((each) => (
                  <FormControlLabel
                    key={each}
                    value={each}
                    control={<Radio size="small" sx={{ py: 0.5 }} />}
                    label={translate(`flags.outcomes.${each}`)}
                  />
                ))}
              </RadioGroup>
            </FormControl>
            <TextField
              fullWidth
              multiline
              maxRows={4}
              label={translate('flags.note')}
              value={note}
              onChange={(event) => setNote(event.target.value)}
              slotProps={{ htmlInput: { maxLength: MAX_REASON_LENGTH } }}
            />
            <Muted>{translate('flags.onlyRecords')}</Muted>
          </>
        }
      >
        <Lines flags={[flag]} />
        {others.length > 0 && (
          <>
            <FormControlLabel
              control={<Checkbox checked={withOthers} onChange={(_, to) => setTicked(to)} />}
              label={translate('flags.also', { n: others.length })}
            />
            <Lines flags={others} />
          </>
        )}
      </ConfirmDialog>
      {guard.question}
    </>
  );
}
