import { useTranslate } from 'react-admin';
import { limitTypeName } from '../../../../domain/limits/limit';
import { groupedDigits, plainDigits } from '../../../../core/numbers';
import { asList, asText } from '../../../../core/values';
import { Blank, Value } from '../../../crud/list/Value';
import { inOwnWords } from '../../../i18n/language';
import type { Line } from './lines';

/** A list's cell would cut these short. */
const NESTED = ['json', 'section', 'rows'];

export function LineValue({ line, value }: { line: Line; value: unknown }) {
  const translate = useTranslate();
  const { field } = line;
  if (asList(value).length === 0)
    return line.isJson && value !== undefined ? JSON.stringify(value) : <Blank />;
  if (field?.meanings && typeof value === 'string') return inOwnWords(value);
  if (field?.name === 'limitType' && typeof value === 'number') return limitTypeName(value);
  // A secret comes as "(hidden)" or "(changed)", so there is nothing to reveal.
  if (field && !field.secret && !NESTED.includes(field.kind))
    return <Value field={field} value={value} />;
  if (typeof value === 'number') return line.isAmount ? groupedDigits(value) : plainDigits(value);
  // Inside JSON, 1 and "1" differ, and so do true and "true".
  if (typeof line.before !== typeof line.after && line.before != null && line.after != null)
    return JSON.stringify(value);
  if (typeof value === 'boolean') return translate(value ? 'crud.yes' : 'crud.no');
  return asList(value).map(asText).join(', ');
}
