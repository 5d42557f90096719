import { readNumberCell } from '../../files/numberReader';
import { badCell, type CellReader } from '../cell';

export const numberCell: CellReader = (text, { field, currency, number, mark }) => {
  const value = readNumberCell([text.trim(), currency, number], mark);
  if (typeof value !== 'number') throw badCell(text, field, value);
  return value === field.blank ? null : value;
};
