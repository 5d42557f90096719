import { sentences, withoutRepeats } from '../../../../core/faults/fault';
import { fileFault } from '../../../../core/faults/files';
import { finderOf } from '../../../../core/keys';
import { MAX_FAULTS } from '../../../../core/wire';
import { limitFault } from '../../../../domain/limits/faults';
import { limitTypeName } from '../../../../domain/limits/limit';
import type { FileLimit, LimitsFile, LineFault } from '../../../../domain/limits/limitsFile';
import { refusalsOf } from '../../../../domain/limits/readSettings';
import { Refusal, tooManyFaults } from '../../../refusal';
import type { Known } from '../known';

function refusalOf(invalid: LineFault[]): Refusal | undefined {
  const [first] = invalid;
  if (!first) return undefined;
  const [cause, count] = [fileFault('file.atLine', first), invalid.length];
  const errors = Object.fromEntries(invalid.map((row) => [`line ${row.line}`, row.cause]));
  if (count > MAX_FAULTS) return tooManyFaults(cause, errors);
  const fault =
    count > 1
      ? limitFault('limitFile.invalidRows', { count, cause })
      : limitFault('limitFile.invalidRow', { cause });
  return new Refusal(400, fault, { errors });
}

/**
 * Gives what names each row, with its currency's own spelling. The `refusal` lists the invalid ones.
 * It is the plan's to throw, since a repeat of a call that succeeded comes through here too.
 */
export function* checkLimitsFile(known: Known, file: LimitsFile, tables: number[]) {
  const moneyNamed = finderOf(known.monies.values(), ({ code }) => code);
  const families = [...new Set(tables.map((tableId) => known.tables.get(tableId)?.family))];
  const rows = { lines: [] as number[], currencies: [] as string[], limitTypes: [] as number[] };
  /** By currency, and in that by limit type. */
  const firstLines = new Map<string, number[]>();
  const invalid: LineFault[] = [];

  function check({ line, currency, limitType, settings }: FileLimit) {
    const money = moneyNamed(currency);
    const code = money?.code ?? currency.slice(0, 60);
    const lines = firstLines.get(code) ?? [];
    const earlier = lines[limitType];
    lines[limitType] ??= line;
    firstLines.set(code, lines);
    rows.lines.push(line);
    rows.currencies.push(code);
    rows.limitTypes.push(limitType);
    const name = `${limitTypeName(limitType)} ${code}`;
    const causes = [
      ...(money ? [] : [limitFault('limitFile.unknownCurrency', { code })]),
      ...(earlier ? [limitFault('limitFile.repeated', { name, line: earlier })] : []),
      ...families.flatMap((family) => Object.values(refusalsOf(settings, { money, family }))),
    ];
    if (causes.length > 0) invalid.push({ line, cause: sentences(withoutRepeats(causes)) });
  }

  for (const piece of file.pieces()) {
    for (const row of piece) {
      if ('cause' in row) invalid.push(row);
      else check(row);
      if (invalid.length > MAX_FAULTS) return { rows, refusal: refusalOf(invalid) };
      yield 1;
    }
    yield 0;
  }
  return { rows, refusal: refusalOf(invalid) };
}
