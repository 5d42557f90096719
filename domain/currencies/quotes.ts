import type { Fault } from '../../core/faults/fault';
import { errorValueIn } from '../../core/files/errorValues';
import { FileError } from '../../core/files/FileError';
import { parseNumber, plainDigits } from '../../core/numbers';
import { contentFault } from '../faults';
import { EURO } from './currency';
import type { Entry } from './entry';
import { divideRates } from './rates';

/** How many units of a currency one unit of the file's base currency buys. */
export interface Quote {
  line: number;
  code?: string;
  rate?: string;
}

/** The number, or why there is none. */
function unitsOf({ code, rate = '' }: Quote): number | Fault {
  const read = parseNumber(rate.trim());
  // The quotient is rounded anyway.
  const units = read === 'tooManyDigits' ? Number(rate) : read;
  const isUsable = typeof units === 'number' && units > 1e-100 && units < 1e100;
  const wanted = units === 'ambiguousNumber' ? 'rates.needsPoint' : 'rates.notPositive';
  return (
    errorValueIn([code, rate]) ??
    (isUsable ? units : contentFault(wanted, { value: rate.slice(0, 40) }))
  );
}

/** Quotes as euros per unit. `euro` is the euro's own quote, which the ECB leaves out. */
export function quotedEntries(quotes: Quote[], asOf?: string, euro?: Quote): Entry[] {
  const euros = euro ? unitsOf(euro) : 1;
  if (typeof euros !== 'number') throw new FileError(euros, euro?.line);
  return quotes.map((quote) => {
    const { line, code } = quote;
    const units = unitsOf(quote);
    if (typeof units !== 'number') return { line, values: { code }, fault: units };
    return { line, values: { code, toEUR: plainDigits(divideRates(euros, units)) }, asOf };
  });
}

/** Quotes against any base, of which `amount` units were priced. */
export function rebasedEntries(listed: Quote[], base: Required<Quote>, asOf?: string): Entry[] {
  const find = (quotes: Quote[], wanted: string) =>
    quotes.find(({ code }) => code?.toUpperCase() === wanted);
  const quotes = base.code === EURO || find(listed, base.code) ? listed : [base, ...listed];
  const euro = find([...quotes, base], EURO);
  if (euro) return quotedEntries(quotes, asOf, euro);
  throw new FileError(contentFault('rates.noEuro', { code: base.code.slice(0, 40) }));
}
