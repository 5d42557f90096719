import { Box, Tooltip } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { groupedDigits } from '../../../../core/numbers';
import { asText, type Values } from '../../../../core/values';
import { EURO } from '../../../../domain/currencies/currency';
import { nameLabel, tableAmount } from '../../../../domain/limits/amounts';
import { largestPayout } from '../../../../domain/limits/payout';
import { formatEuros } from '../../../../domain/limits/scaling';
import type { RecordProps, Slots } from '../../../crud/entity';
import { inOwnWords } from '../../../i18n/language';
import { useFamilyOf, useMoney } from '../options';

const FIGURES = { fontVariantNumeric: 'tabular-nums', lineHeight: 1.25 };

/** An amount in the limit's currency, and under it its worth at today's rate. */
function Amount(props: { record: RaRecord; amount?: number | null; children?: ReactNode }) {
  const { record, amount, children } = props;
  const currency = asText(record.currency);
  const toEUR = useMoney().get(currency)?.toEUR;
  if (typeof amount !== 'number') return '—';
  return (
    <Box sx={FIGURES}>
      <div>{groupedDigits(amount)}</div>{' '}
      <Box sx={{ typography: 'caption', lineHeight: 'inherit', color: 'text.secondary' }}>
        {toEUR && currency !== EURO && formatEuros(amount, toEUR)} {children}
      </Box>
    </Box>
  );
}

const TableMin = ({ record }: RecordProps) => (
  <Amount record={record} amount={tableAmount(record.settings, 'min')} />
);

const SIGNED = new Intl.NumberFormat('en', { signDisplay: 'always', maximumFractionDigits: 1 });

function TableMax({ record }: RecordProps) {
  return (
    <Amount record={record} amount={tableAmount(record.settings, 'max')}>
      {typeof record.drift === 'number' && (
        <Box component="span" sx={{ color: 'warning.main' }}>
          {SIGNED.format(record.drift)}%
        </Box>
      )}
    </Amount>
  );
}

function Payout({ record }: RecordProps) {
  const [translate, familyOf] = [useTranslate(), useFamilyOf()];
  const payout = largestPayout(record.settings, familyOf(record.type));
  const title = payout
    ? translate('limitsList.payout', {
        bet: inOwnWords(nameLabel(payout.bet)),
        pays: payout.pays,
        inRound: `${groupedDigits(payout.inRound)} ${asText(record.currency)}`,
      })
    : translate('limitsList.noOdds');
  return (
    <Tooltip describeChild title={title}>
      <Box sx={{ display: 'inline-block' }}>
        <Amount record={record} amount={payout?.amount} />
      </Box>
    </Tooltip>
  );
}

export const AMOUNT_CELLS = { tableMin: TableMin, tableMax: TableMax, payout: Payout };

export function useExportedAmounts(): Slots['exported'] {
  const familyOf = useFamilyOf();
  return {
    tableMin: ({ settings }: Values) => tableAmount(settings, 'min'),
    tableMax: ({ settings }: Values) => tableAmount(settings, 'max'),
    payout: ({ settings, type }: Values) => largestPayout(settings, familyOf(type))?.amount,
  };
}
