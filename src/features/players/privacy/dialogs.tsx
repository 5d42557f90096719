import { Alert, Box, LinearProgress, TextField } from '@mui/material';
import { Fragment, useState } from 'react';
import { useTranslate } from 'react-admin';
import { ERASED_PARTS, type Player } from '../../../../domain/players/wire';
import { isOutdated } from '../../../api/ApiError';
import { toast } from '../../../api/toast';
import { useOperation } from '../../../api/useOperation';
import { useRead } from '../../../api/useRead';
import { useDialog } from '../../../crud/useDialog';
import { formatCount } from '../../../ui/format';
import { ReasonDialog } from '../../../ui/Reason';

interface Props {
  player: Player;
  /** The player's and the operator's. */
  name: string;
}

export function HoldDialog({ player, name, releases }: Props & { releases: boolean }) {
  const [translate, { close }] = [useTranslate(), useDialog()];
  const step = releases ? 'release' : 'hold';
  const { run, busy } = useOperation(`${step}Player`, { onDone: close });
  return (
    <ReasonDialog
      title={translate(`privacy.${step}.question`, { name })}
      confirmLabel={translate(`privacy.${step}.action`)}
      asks={releases || 'always'}
      busy={busy}
      onConfirm={(reason) => void run(player, { reason })}
      onClose={close}
    >
      {translate(`privacy.${step}.hint`)}
    </ReasonDialog>
  );
}

const COUNTS = {
  display: 'grid',
  gridTemplateColumns: '1fr auto',
  columnGap: 2,
  my: 1.5,
  color: 'text.primary',
  '& dd': { m: 0, textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
};

export function EraseDialog({ player, name, hasOpenFlags }: Props & { hasOpenFlags?: boolean }) {
  const [translate, { close }] = [useTranslate(), useDialog()];
  const [typed, setTyped] = useState('');
  const { data, failure, refetch } = useRead('getErasurePreview', player, {
    gcTime: 0,
    staleTime: Infinity,
  });
  const { run, busy } = useOperation('erasePlayer', {
    success: false,
    onSuccess: ({ isFinished }) =>
      toast.success(translate(isFinished ? 'privacy.erase.done' : 'privacy.erase.goesOn')),
    onDone: close,
  });
  async function confirm(reason: string) {
    // Someone has erased or held the player meanwhile.
    if (isOutdated((await run(player, { reason, digest: data?.digest })).error)) void refetch();
  }
  const parts = ERASED_PARTS.filter((part) => data?.counts[part]);
  return (
    <ReasonDialog
      danger
      title={translate('privacy.erase.question', { name })}
      confirmLabel={translate('privacy.erase.confirm')}
      asks="always"
      busy={busy}
      disabled={!data || typed.trim() !== player.playerId.trim()}
      more={
        <Box sx={{ pt: 1 }}>
          <TextField
            fullWidth
            required
            autoComplete="off"
            label={translate('privacy.erase.typeId')}
            value={typed}
            disabled={busy}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Box>
      }
      onConfirm={(reason) => void confirm(reason)}
      onClose={close}
    >
      {translate('privacy.erase.hint')}
      <Box component={parts[0] ? 'dl' : 'div'} sx={COUNTS}>
        {parts.map((part) => (
          <Fragment key={part}>
            <dt>{translate(`privacy.parts.${part}`)}</dt>
            <dd>{formatCount(data?.counts[part] ?? 0)}</dd>
          </Fragment>
        ))}
        {data && !parts[0] && translate('privacy.erase.nothing')}
        {!data && !failure && <LinearProgress aria-label={translate('crud.loading')} />}
      </Box>
      <Alert severity={failure ? 'error' : 'warning'}>
        {failure ?? translate('privacy.erase.final')}{' '}
        {hasOpenFlags && translate('privacy.erase.openFlags')}
      </Alert>
    </ReasonDialog>
  );
}
