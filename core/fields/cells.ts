import type { FieldKind } from '../fields';
import { AN_ERROR_VALUE, isErrorValue } from '../files/errorValues';
import { badCell, type CellReader } from './cell';
import { booleanCell, choiceCell, optionCell } from './choice/cell';
import { dateCell, dateTimeCell } from './date/cell';
import { jsonCell, listCell, sectionCell } from './nested/cell';
import { numberCell } from './number/cell';
import { textCell } from './text/cell';

/** Apart from `KINDS`, since only the server reads cells, and every page downloads those. */
const CELLS: Record<FieldKind, CellReader> = {
  text: textCell,
  password: textCell,
  integer: numberCell,
  decimal: numberCell,
  money: numberCell,
  boolean: booleanCell,
  choice: choiceCell,
  date: dateCell,
  datetime: dateTimeCell,
  json: jsonCell,
  section: sectionCell,
  list: listCell,
  rows: jsonCell,
};

export const readCell: CellReader = (text, reading) => {
  const { field, options } = reading;
  if (isErrorValue(text)) throw badCell(text, field, AN_ERROR_VALUE);
  const isNamed = options && ['text', 'integer'].includes(field.kind);
  return (isNamed ? optionCell : CELLS[field.kind])(text, reading);
};
