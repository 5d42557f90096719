import { FormControlLabel, ListItemText, Radio, RadioGroup, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Values } from '../../../../core/values';
import { KINDS, type GrantKind, type Terms } from '../../../../domain/grants/columns';
import { SETTLEMENTS } from '../../../../domain/grants/wire';
import { hasStatus, wasCanceled } from '../../../api/ApiError';
import { useCan } from '../../../api/authProvider';
import { useOperation } from '../../../api/useOperation';
import { ReasonDialog } from '../../../ui/Reason';
import { FactList } from '../list/GrantTable';
import { useReload } from '../list/useGrantList';
import { DELIVERY, OPERATOR, time, under, type Fact } from '../provider';

const term = (name: keyof Terms): Fact => ({ name, value: ({ terms }) => (terms as Terms)[name] });
const gameOf = ({ games, game, gameNumber }: Terms) => games ?? game ?? gameNumber;

/** The columns of `GET /grants`, whose records are alike for every provider. */
export const ledgerFacts = (kind: GrantKind): Fact[] => [
  DELIVERY,
  { name: 'reference' },
  { ...OPERATOR, under: kind === 'campaign' ? 'name' : 'playerId' },
  term(kind === 'campaign' ? 'name' : 'playerId'),
  { name: 'game', value: ({ terms }) => gameOf(terms as Terms) },
  ...(kind === 'chips' ? [] : [term('count')]),
  ...(['chips', 'softswiss'].includes(kind) ? [] : [term('stake')]),
  ...(['altente', 'softswiss'].includes(kind) ? [] : [under('stake', term('value'))]),
  term('currency'),
  time('createdAt'),
];

interface Props {
  kind: GrantKind;
  grants: Values[];
  /** They are settled, by this dialog or in part by someone else. */
  onOutdated: () => void;
  onClose: () => void;
}

export function SettleDialog({ kind, grants, onOutdated, onClose }: Props) {
  const translate = useTranslate();
  const reload = useReload();
  const [as, setAs] = useState('');
  // Sending again can grant twice.
  const mayResend = useCan('create', KINDS[kind].page);
  const resends = as === 'resend';
  const only = grants.length === 1 ? grants[0] : undefined;
  const texts = only ? 'grantLedger.one' : 'grantLedger.many';
  const title = translate(`${texts}.title`, { count: grants.length });

  function leave() {
    onOutdated();
    onClose();
  }
  const { run, busy } = useOperation('settleGrants', {
    onDone: leave,
    success: resends ? translate('grantLedger.resent') : undefined,
  });
  async function settle(reason: string) {
    const { error } = await run({ as, ids: grants.map(({ id }) => id) }, { reason });
    if (wasCanceled(error)) return;
    if (error) reload();
    if (hasStatus(error, 409)) leave();
  }

  return (
    <ReasonDialog
      title={title}
      confirmLabel={translate(resends ? `${texts}.choices.resend` : 'grantLedger.settle')}
      danger={resends}
      busy={busy}
      disabled={!as}
      onConfirm={(reason) => void settle(reason)}
      onClose={onClose}
    >
      {only && <FactList facts={ledgerFacts(kind).slice(0, 4)} row={only} />}
      <Typography variant="body2" sx={{ mt: only ? 2 : 0, mb: 1 }}>
        {translate(`${texts}.advice`)}
      </Typography>
      <RadioGroup aria-label={title} value={as} onChange={(_, next) => setAs(next)}>
        {SETTLEMENTS.filter((choice) => mayResend || choice !== 'resend').map((choice) => (
          <FormControlLabel
            key={choice}
            value={choice}
            disabled={busy}
            control={<Radio />}
            disableTypography
            sx={{ color: 'text.primary', mr: 0 }}
            label={
              <ListItemText
                primary={translate(`${texts}.choices.${choice}`)}
                secondary={translate(`${texts}.effects.${choice}`)}
              />
            }
          />
        ))}
      </RadioGroup>
    </ReasonDialog>
  );
}
