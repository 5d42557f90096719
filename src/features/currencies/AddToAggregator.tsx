import PlaylistAdd from '@mui/icons-material/PlaylistAdd';
import { useQueryClient } from '@tanstack/react-query';
import { useCanAccess, useDataProvider, useTranslate } from 'react-admin';
import { DEFAULT_DIGITS } from '../../../domain/currencies/currency';
import { asText, fold } from '../../../core/values';
import type { RecordProps } from '../../crud/entity';
import { useWrite } from '../../crud/useWrite';
import { IconAction } from '../../ui/IconAction';
import { useAllRecords } from './useAllRecords';

const AGGREGATOR = 'softswiss-currencies';

/** Creates the currency's entry in the aggregator's list, where that has none. */
export function AddToAggregator({ record }: RecordProps) {
  const translate = useTranslate();
  const dataProvider = useDataProvider();
  const queryClient = useQueryClient();
  const { canAccess = false } = useCanAccess({ resource: AGGREGATOR, action: 'create' });
  const entries = useAllRecords(AGGREGATOR, canAccess);
  const { run, busy } = useWrite(() => undefined);
  if (!canAccess) return null;

  const symbol = asText(record.code);
  // No idempotency key: a symbol is never added twice, and the button outlives its attempts.
  async function add() {
    const data = {
      symbol,
      name: asText(record.fullName),
      baseSymbol: asText(record.parentCode) || null,
      units: Number(record.fractionDigits ?? DEFAULT_DIGITS),
    };
    // Also after a refusal: someone else may have added it.
    await dataProvider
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
      onClick={() => void run(add)}
    />
  );
}
