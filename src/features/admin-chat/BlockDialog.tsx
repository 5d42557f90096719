import { Button } from '@mui/material';
import { useState } from 'react';
import { useLocale, useTranslate } from 'react-admin';
import DateInput from '../../../core/fields/date/DateInput';
import { HOUR_MS } from '../../../core/time';
import { asText } from '../../../core/values';
import type { BlockTerms, Player } from '../../api/calls/chat';
import { serverNow } from '../../api/serverClock';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Inline } from '../../ui/layout';
import { ReasonField } from '../../ui/Reason';

const HOURS = [1, 24, 7 * 24];

interface Props {
  player: Player;
  busy: boolean;
  onConfirm: (terms: BlockTerms) => void;
  onClose: () => void;
}

/** Asks why and until when, for a new block or for the one that the player has. */
export default function BlockDialog({ player, busy, onConfirm, onClose }: Props) {
  const [translate, locale] = [useTranslate(), useLocale()];
  const [reason, setReason] = useState(player.reason ?? '');
  const [until, setUntil] = useState(player.until ?? '');
  const [isRefused, setRefused] = useState(false);

  function confirm() {
    if (until && !(Date.parse(until) > serverNow())) setRefused(true);
    else onConfirm({ reason: reason.trim() || undefined, until: until || null });
  }
  function changeEnd(value: unknown) {
    setUntil(asText(value));
    setRefused(false);
  }
  function span(hours: number) {
    const [count, unit] = hours < 24 ? [hours, 'hour'] : [hours / 24, 'day'];
    return count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
  }

  return (
    <ConfirmDialog
      open
      title={`${translate(player.blocked ? 'chatBlock.edit' : 'chatBlock.block')}: ${player.name}`}
      confirmLabel={translate(player.blocked ? 'ra.action.save' : 'chatBlock.block')}
      disabled={!player.blocked && reason.trim() === ''}
      {...{ busy, onClose }}
      onConfirm={confirm}
      input={
        <Inline sx={{ rowGap: 1.5, '& > div': { width: '100%' } }}>
          <ReasonField value={reason} onChange={setReason} required={!player.blocked} takesFocus />
          <DateInput
            field={{ kind: 'datetime' }}
            label={translate('chatBlock.end')}
            value={until}
            hint={translate('chatBlock.endHint')}
            error={isRefused ? translate('chatBlock.endAhead') : undefined}
            onChange={changeEnd}
          />
          {HOURS.map((hours) => (
            <Button
              key={hours}
              size="small"
              variant="outlined"
              onClick={() => changeEnd(new Date(serverNow() + hours * HOUR_MS).toISOString())}
            >
              {span(hours)}
            </Button>
          ))}
        </Inline>
      }
    />
  );
}
