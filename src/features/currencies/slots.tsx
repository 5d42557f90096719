import PlaylistAdd from '@mui/icons-material/PlaylistAdd';
import WarningAmber from '@mui/icons-material/WarningAmber';
import { Box } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { lazy } from 'react';
import { useLocale, useTranslate } from 'react-admin';
import { plainDigits } from '../../../core/numbers';
import { dayAndTime } from '../../../core/time';
import { asText, fold } from '../../../core/values';
import {
  DEFAULT_DIGITS,
  formatRate,
  STALE_DAYS,
  STALE_MS,
  UpdateType,
} from '../../../domain/currencies/currency';
import { useAllows } from '../../api/authProvider';
import { useProvider } from '../../api/dataProvider';
import { serverNow } from '../../api/serverClock';
import { useOperation } from '../../api/useOperation';
import type { RecordProps, Slots } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';
import { describeAge } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { ImportButton } from './import/ImportButton';
import { useAllRecords } from './useAllRecords';

/** When the rate was set and how long ago, with a warning on an Auto rate that nothing feeds. */
function LastUpdate({ record: { updated, updateType } }: RecordProps) {
  const translate = useTranslate();
  const locale = useLocale();
  const time = typeof updated === 'number' ? updated : Date.parse(asText(updated));
  if (Number.isNaN(time)) return asText(updated) || <Blank />;

  const age = serverNow() - time;
  const isStale = Number(updateType) === UpdateType.Auto && age > STALE_MS;
  const iso = new Date(time).toISOString();
  return (
    <>
      <time className="word" dateTime={iso} title={`${dayAndTime(iso)} UTC`}>
        {iso.slice(0, 10)}
      </time>{' '}
      <Box
        component="span"
        className="word"
        sx={{ color: isStale ? 'warning.main' : 'text.secondary' }}
      >
        {describeAge(age, locale)}
        {isStale && (
          <WarningAmber
            titleAccess={translate('currencies.stale', { days: STALE_DAYS })}
            sx={{ ml: 0.5, fontSize: 16, verticalAlign: 'text-bottom' }}
          />
        )}
      </Box>
    </>
  );
}

const AGGREGATOR = 'softswiss-currencies';

/** Creates the currency's entry in the aggregator's list, where that has none. */
function AddToAggregator({ record }: RecordProps) {
  const translate = useTranslate();
  const provider = useProvider();
  const queryClient = useQueryClient();
  const allows = useAllows();
  // Only the list tells which currencies it lacks.
  const canAccess = allows('create', AGGREGATOR) && allows('view', AGGREGATOR);
  const entries = useAllRecords(AGGREGATOR, canAccess);
  const { run, busy } = useOperation(add);
  const symbol = asText(record.code);
  if (!canAccess) return null;

  // No idempotency key: a symbol is never added twice, and the button outlives its attempts.
  async function add() {
    const data = {
      symbol,
      name: asText(record.fullName),
      baseSymbol: asText(record.parentCode) || null,
      units: Number(record.fractionDigits ?? DEFAULT_DIGITS),
    };
    // Also after a refusal: someone else may have added it.
    await provider
      .create(AGGREGATOR, { data })
      .finally(() => queryClient.invalidateQueries({ queryKey: [AGGREGATOR] }));
  }
  // The gap keeps the other buttons in line from row to row.
  if (!entries || entries.has(fold(symbol))) return <span style={{ width: 28, flexShrink: 0 }} />;
  return (
    <IconAction
      label={translate('currencies.addToAggregator')}
      icon={PlaylistAdd}
      disabled={busy}
      onClick={() => void run()}
    />
  );
}

function InEuro({ record }: RecordProps) {
  const rate = Number(record.toEUR ?? NaN);
  return Number.isNaN(rate) ? <Blank /> : <span title={plainDigits(rate)}>{formatRate(rate)}</span>;
}

// The code is its own label, so the cell need not load the list of all currencies.
const BaseCurrency = ({ record }: RecordProps) => asText(record.parentCode) || <Blank />;

export default {
  cells: { toEUR: InEuro, updated: LastUpdate, parentCode: BaseCurrency },
  inputs: { toEUR: lazy(() => import('./RateInput')) },
  without: ['import'],
  actions: () => <ImportButton kind="rates" label="currencies.import" />,
  rowActions: AddToAggregator,
} satisfies Slots;
