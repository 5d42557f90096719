import { Box, Card, TextField } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslate } from 'react-admin';
import { plainDigits } from '../../../core/numbers';
import type { Values } from '../../../core/values';
import {
  CANCEL_STATES,
  type CampaignSummary,
  type CancelResult,
  type Use,
} from '../../../domain/campaigns/wire';
import { DELIVERIES, type LedgerGrant } from '../../../domain/grants/wire';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import { PagerBar } from '../../crud/list/Pager';
import { Blank } from '../../crud/list/Value';
import { inOwnWords } from '../../i18n/language';
import { isComposing } from '../../ui/isComposing';
import { cardGrid, CardMessage, Heading } from '../../ui/layout';
import { PlainTable, type PlainColumn } from '../../ui/PlainTable';
import { Reloading } from '../../ui/ProgressBar';
import { DeliveryBadge } from '../grants/list/GrantTable';
import { useGrantList } from '../grants/list/useGrantList';
import { PlayerLink } from '../players/PlayerLink';
import { campaignPage, inCents, useText } from './parts';
import { providerName } from './providers';

type Row = LedgerGrant &
  Values & {
    use: Use | null;
    roundsLeft: number | null;
    chargedEUR: string;
    cancel: Pick<CancelResult, 'result' | 'message' | 'fault'> | null;
  };

export function CancelOutcome({ result, message, fault }: NonNullable<Row['cancel']>) {
  return (
    <>
      {useText()(`cancel.results.${result}`)}
      {message && <small>{inOwnWords(message, fault)}</small>}
    </>
  );
}

export const WITH_CAUSES = {
  '& td small': { display: 'block', whiteSpace: 'normal', minWidth: 140, color: 'text.secondary' },
};

const TABLE = {
  ...WITH_CAUSES,
  '& td': { whiteSpace: 'nowrap', px: 1 },
  '& th': { px: 1 },
  '& tr > :first-of-type': { pl: 2 },
};

function amountOf({ count, stake, value, currency }: Row['terms']) {
  const each = value ?? stake;
  const unit = each === undefined ? `(${currency})` : `${plainDigits(each)} ${currency}`;
  return count && value === undefined ? `${count} × ${unit}` : unit;
}

export function CampaignGrants({ summary }: { summary: CampaignSummary }) {
  const [text, translate] = [useText(), useTranslate()];
  const [filters, setFilters] = useState<Values>({});
  const [typed, setTyped] = useState('');
  const list = useGrantList(`${campaignPage(summary.id)}/grants`, filters, {
    of: 'campaign-grants',
    onClear() {
      setFilters({});
      setTyped('');
    },
  });
  const hasCancels = Object.values(summary.cancels).some(Boolean);
  const filter = (name: string, value: unknown) =>
    setFilters({ ...filters, [name]: value || undefined });

  // The rows follow the figures above them.
  const figures = JSON.stringify([summary.delivery, summary.use, summary.cancels]);
  const follow = useEffectEvent(() => list.loading || list.reload());
  useEffect(() => void follow(), [figures]);

  const columns: PlainColumn<Row>[] = [
    {
      head: text('player'),
      cell: (row) => <PlayerLink operatorId={row.operatorId} playerId={row.playerId} />,
    },
    { head: text('provider'), cell: ({ kind }) => providerName(kind) },
    { head: text('granted'), cell: ({ terms }) => amountOf(terms) },
    { head: text('day'), cell: ({ createdAt }) => createdAt.slice(0, 10) },
    { head: translate('freeSpins.fields.delivery'), cell: (row) => <DeliveryBadge row={row} /> },
    {
      head: text('use'),
      cell: ({ use, roundsLeft }) =>
        use ? (
          <>
            {text(`uses.${use}`)}
            {use === 'started' && <small>{text('roundsLeft', { left: roundsLeft })}</small>}
          </>
        ) : (
          <Blank />
        ),
    },
    { head: text('cost'), cell: ({ chargedEUR }) => inCents(chargedEUR) },
  ];
  if (hasCancels)
    columns.push({
      head: text('cancel.result'),
      cell: ({ cancel }) => (cancel ? <CancelOutcome {...cancel} /> : <Blank />),
    });

  return (
    <Card component="section">
      <Heading sx={{ px: 2, pt: 2 }}>{text('grants')}</Heading>
      <Box sx={{ ...cardGrid(220), p: 2 }}>
        <TextField
          label={translate('freeSpins.fields.playerIds')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={() => filter('playerIds', typed.trim())}
          onKeyDown={(event) =>
            event.key === 'Enter' &&
            !isComposing(event.nativeEvent) &&
            filter('playerIds', typed.trim())
          }
        />
        <OptionSelect
          label={translate('freeSpins.fields.delivery')}
          options={DELIVERIES.map((value) => ({
            value,
            label: translate(`grantLedger.delivery.${value}`),
          }))}
          value={filters.delivery}
          onChange={(value) => filter('delivery', value)}
        />
        {hasCancels && (
          <OptionSelect
            label={text('cancel.result')}
            options={CANCEL_STATES.map((value) => ({
              value,
              label: `${text(`cancel.results.${value}`)} (${summary.cancels[value]})`,
            }))}
            value={filters.cancel}
            onChange={(value) => filter('cancel', value)}
          />
        )}
      </Box>
      <Reloading busy={list.loading}>
        <PlainTable
          label={text('grants')}
          columns={columns}
          rows={list.rows as Row[]}
          keyOf={({ id }) => id}
          sx={TABLE}
        />
        {list.rows.length === 0 ? (
          <CardMessage failed={list.failed}>{list.note}</CardMessage>
        ) : (
          <PagerBar {...list.pager} />
        )}
      </Reloading>
    </Card>
  );
}
