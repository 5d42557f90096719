import { describeFields } from '../../core/fields';
import { readInput } from '../../core/input';
import { asText } from '../../core/values';
import { fieldError } from './errors';

const FIELDS = describeFields({ properties: { at: { type: 'string', format: 'date-time' } } }, {});

function asIso(text: string, dayEdge: 'start' | 'end'): string {
  if (/^\d{10}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, '0'))).toISOString();
  if (text.length === 10) return `${text}T${dayEdge === 'end' ? '23:59:59.999' : '00:00'}Z`;
  const iso = text.replace(/^(.{10}) /, '$1T');
  return /T[\d:.]+$/.test(iso) ? `${iso}Z` : iso;
}

/**
 * A time in a query, in the form that times are stored in. It takes ISO (UTC unless it has a zone),
 * seconds or milliseconds since 1970, or a day, which stands for its start or its end.
 */
export function readMoment(name: string, given: unknown, dayEdge: 'start' | 'end' = 'start') {
  const { at } = readInput(FIELDS, { at: asIso(asText(given), dayEdge) }, 'text').values;
  if (typeof at === 'string') return at;
  throw fieldError({ [name]: `${name} must be a time such as 2026-03-01T12:00:00Z` });
}
