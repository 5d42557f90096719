import type { TranslateFunction } from 'react-admin';
import { holdsNull, type Field } from '../../../core/fields';
import type { Words } from '../../../core/fields/kind';
import { KINDS } from '../../../core/input';
import { meaningOf } from '../../../core/record';
import { fieldKeeper } from '../../../core/sheets/fieldKeeper';
import { asText, isBlank, type Values } from '../../../core/values';
import { inOwnWords } from '../../i18n/language';
import type { Option } from '../useOptions';
import type { Sheet } from './Toolbar';

interface SheetColumn {
  field: Field;
  label: string;
  /** What its choice or reference offers. */
  options: Option[];
  /** In place of the field's value. */
  value?: (record: Values) => unknown;
}

/** Reads a column as the screen shows it, but whole, and with numbers as numbers. */
function readerOf({ field, options, value: own }: SheetColumn, translate: TranslateFunction) {
  const labels = new Map(options.map(({ value, label }) => [String(value), label]));
  const words: Words = {
    labelOf: (value) => labels.get(asText(value)) ?? value,
    yesOrNo: (value) => translate(value ? 'crud.yes' : 'crud.no'),
  };
  return (record: Values, kept: Values): unknown => {
    if (own) return own(record);
    const value = kept[field.name];
    const meaning = meaningOf(field, value, record);
    if (meaning) return inOwnWords(meaning);
    if (value === null && holdsNull(field)) return 'null';
    if (isBlank(value) || value === field.blank) return '';
    return KINDS[field.kind].csv(value, words, field);
  };
}

export function sheetOf(
  fields: readonly Field[],
  all: SheetColumn[],
  records: Values[],
  translate: TranslateFunction,
): Sheet {
  const columns = all.filter(({ field }) => !field.secret);
  const keep = fieldKeeper(fields);
  const readers = columns.map((column) => readerOf(column, translate));
  return {
    header: columns.map(({ field, label }) =>
      field.kind === 'datetime' ? translate('crud.utc', { label }) : label,
    ),
    rows: records.map((record) => {
      const kept = keep(record);
      return readers.map((read) => read(record, kept));
    }),
  };
}
