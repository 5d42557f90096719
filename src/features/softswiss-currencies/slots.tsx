import { asText, isBlank } from '../../../core/values';
import type { RecordProps, Slots } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';
import { ImportButton } from '../currencies/import/ImportButton';

/** ISO 4217 writes its numbers with three digits: 008. */
const IsoNumber = ({ record }: RecordProps) =>
  isBlank(record.number) ? <Blank /> : asText(record.number).padStart(3, '0');

export default {
  cells: { number: IsoNumber },
  without: ['import'],
  actions: () => <ImportButton kind="aggregator" label="softswissCurrencies.import" />,
} satisfies Slots;
