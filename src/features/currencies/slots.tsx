import { lazy } from 'react';
import { formatRate } from '../../../domain/currencies/currency';
import { plainDigits } from '../../../core/numbers';
import { asText } from '../../../core/values';
import type { RecordProps, Slots } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';
import { AddToAggregator } from './AddToAggregator';
import { ImportButton } from './import/ImportButton';
import { LastUpdate } from './LastUpdate';

function InEuro({ record }: RecordProps) {
  const rate = Number(record.toEUR ?? NaN);
  return Number.isNaN(rate) ? <Blank /> : <span title={plainDigits(rate)}>{formatRate(rate)}</span>;
}

// The code is its own label, so the cell need not load the list of all currencies.
const BaseCurrency = ({ record }: RecordProps) => asText(record.parentCode) || <Blank />;

export default {
  cells: { toEUR: InEuro, updated: LastUpdate, parentCode: BaseCurrency },
  inputs: { toEUR: lazy(() => import('./RateInput')) },
  actions: () => <ImportButton kind="rates" label="currencies.import" />,
  rowActions: AddToAggregator,
} satisfies Slots;
