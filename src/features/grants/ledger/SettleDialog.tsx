import { FormControlLabel, ListItemText, Radio, RadioGroup, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { GrantKind } from '../../../../core/grants/columns';
import { SETTLEMENTS } from '../../../../core/grants/wire';
import { asText, type Values } from '../../../../core/values';
import { command } from '../../../api/command';
import { useWrite } from '../../../crud/useWrite';
import { ReasonDialog } from '../../../ui/ReasonDialog';
import { FactList } from '../list/FactList';
import { useReload } from '../useReload';
import { ledgerFacts } from './ledgerFacts';

interface Props {
  kind: GrantKind;
  grant: Values;
  onClose: () => void;
}

export function SettleDialog({ kind, grant, onClose }: Props) {
  const translate = useTranslate();
  const reload = useReload();
  const [as, setAs] = useState('');
  const resends = as === 'resend';
  const { run, busy } = useWrite(onClose, {
    success: resends ? translate('grantLedger.resent') : undefined,
  });
  const settle = (reason: string) =>
    run(
      (meta) =>
        command(`/grants/${asText(grant.id)}/settle`, { method: 'POST', body: { as } }, meta),
      reason,
    ).then((error) => error && reload());

  return (
    <ReasonDialog
      title={translate('grantLedger.settleTitle')}
      confirmLabel={translate(resends ? 'grantLedger.choices.resend' : 'grantLedger.settle')}
      danger={resends}
      busy={busy}
      disabled={!as}
      onConfirm={(reason) => void settle(reason)}
      onClose={onClose}
    >
      <FactList facts={ledgerFacts(kind).slice(0, 4)} row={grant} />
      <Typography variant="body2" sx={{ mt: 2, mb: 1 }}>
        {translate('grantLedger.settleAdvice')}
      </Typography>
      <RadioGroup
        aria-label={translate('grantLedger.settleTitle')}
        value={as}
        onChange={(_, next) => setAs(next)}
      >
        {SETTLEMENTS.map((choice) => (
          <FormControlLabel
            key={choice}
            value={choice}
            disabled={busy}
            control={<Radio />}
            disableTypography
            sx={{ color: 'text.primary', mr: 0 }}
            label={
              <ListItemText
                primary={translate(`grantLedger.choices.${choice}`)}
                secondary={translate(`grantLedger.effects.${choice}`)}
              />
            }
          />
        ))}
      </RadioGroup>
    </ReasonDialog>
  );
}
