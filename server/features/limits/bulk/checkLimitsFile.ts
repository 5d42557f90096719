import { faultAt, sentences, withoutRepeats } from '../../../../core/faults/fault';
import { fileFault } from '../../../../core/faults/files';
import { finderOf } from '../../../../core/keys';
import type { Steps } from '../../../../core/steps';
import { MAX_FAULTS } from '../../../../core/wire';
import { limitFault } from '../../../../domain/limits/faults';
import { limitTypeName, slotKey } from '../../../../domain/limits/limit';
import type { FileLimit, LineFault } from '../../../../domain/limits/limitsFile';
import { refusalsOf } from '../../../../domain/limits/readSettings';
import type { Planning } from '../../../context';
import { inBatches, inTurns } from '../../../pace';
import { Refusal, tooManyFaults } from '../../../refusal';
import type { Known } from '../known';
import { AT_A_TIME, findSlots, haveSameAmounts } from '../store';
import { forEveryOperator } from './place';
import type { Part } from './readLimitsUpload';

type Invalid = LineFault & Pick<Part, 'name'>;

function refusalOf(invalid: Invalid[]): Refusal | undefined {
  const [first] = invalid;
  if (!first) return undefined;
  const atLine = fileFault('file.atLine', { line: first.line, cause: first.cause });
  const [cause, count] = [first.name ? faultAt(first.name, atLine) : atLine, invalid.length];
  const errors = Object.fromEntries(
    invalid.map((row) => [`${row.name ? `${row.name}, ` : ''}line ${row.line}`, row.cause]),
  );
  if (count > MAX_FAULTS) return tooManyFaults(cause, errors);
  const fault =
    count > 1
      ? limitFault('limitFile.invalidRows', { count, cause })
      : limitFault('limitFile.invalidRow', { cause });
  return new Refusal(400, fault, { errors });
}

/** A row that is sound but for the rules on amounts. `row` counts through all the parts. */
type RuleBreaker = FileLimit & LineFault & { row: number };

/** Those that would change a limit. The others only repeat what was stored under other rules. */
async function changing(work: Planning, all: RuleBreaker[], operators: number[], tables: number[]) {
  const lines = new Map(all.map((each) => [each.settings, each]));
  const wanted = tables.flatMap((tableId) => all.map((each) => ({ ...each, tableId })));
  const found = new Set<RuleBreaker | undefined>();
  for (const slots of inBatches(forEveryOperator(operators, wanted), AT_A_TIME)) {
    const stored = await findSlots(work, slots);
    for (const { settings, limitName, ...slot } of slots) {
      const limit = stored.get(slotKey(slot));
      const isNamedAlike = limitName === undefined || limitName === limit?.limitName;
      if (!limit || !isNamedAlike || !haveSameAmounts(settings, limit.settings))
        found.add(lines.get(settings));
    }
    if (found.size === all.length) break;
  }
  return found;
}

/**
 * Gives what names each row, with its currency's own spelling. The `refusal` lists the invalid ones.
 * It is the plan's to throw, since a repeat of a call that succeeded comes through here too.
 */
export async function checkLimitsFile(
  work: Planning,
  known: Known,
  parts: Part[],
  operators: number[],
) {
  const moneyNamed = finderOf(known.monies.values(), ({ code }) => code);
  const rows = { lines: [] as number[], currencies: [] as string[], limitTypes: [] as number[] };
  /** Rows that break a rule, but are stored just so. They are never written. */
  const asStored = new Set<number>();
  const invalid: Invalid[] = [];

  async function checkPart({ name, tables, file }: Part) {
    const families = [...new Set(tables.map((tableId) => known.tables.get(tableId)?.family))];
    /** By currency, and in that by limit type. */
    const firstLines = new Map<string, number[]>();
    const [faults, breakers]: [LineFault[], RuleBreaker[]] = [[], []];

    function check(limit: FileLimit) {
      const { line, currency, limitType, settings } = limit;
      const money = moneyNamed(currency);
      const code = money?.code ?? currency.slice(0, 60);
      const lines = firstLines.get(code) ?? [];
      const earlier = lines[limitType];
      lines[limitType] ??= line;
      firstLines.set(code, lines);
      const row = rows.lines.push(line) - 1;
      rows.currencies.push(code);
      rows.limitTypes.push(limitType);
      const repeated = { name: `${limitTypeName(limitType)} ${code}`, line: earlier ?? 0 };
      const causes = [
        ...(money ? [] : [limitFault('limitFile.unknownCurrency', { code })]),
        ...(earlier ? [limitFault('limitFile.repeated', repeated)] : []),
        ...families.flatMap((family) => Object.values(refusalsOf(settings, { money, family }))),
      ];
      if (causes.length === 0) return;
      const cause = sentences(withoutRepeats(causes));
      if (money && !earlier) breakers.push({ ...limit, currency: code, row, cause });
      else faults.push({ line, cause });
    }

    const pieces = file.pieces();
    const isFull = () => invalid.length + faults.length > MAX_FAULTS;
    /** Says whether it stopped before the end, to have its rule breakers looked up. */
    function* checkSome(): Steps<boolean> {
      for (let piece; !isFull() && !(piece = pieces.next()).done;) {
        for (const row of piece.value) {
          if ('cause' in row) faults.push(row);
          else check(row);
          yield 1;
        }
        if (breakers.length >= AT_A_TIME) return true;
        yield 0;
      }
      return false;
    }
    for (let hasMore = true; hasMore;) {
      hasMore = await inTurns(checkSome(), work.progress);
      const refused = await changing(work, breakers, operators, tables);
      for (const each of breakers.splice(0)) {
        if (refused.has(each)) faults.push(each);
        else asStored.add(each.row);
      }
    }
    faults.sort((a, b) => a.line - b.line);
    invalid.push(...faults.map(({ line, cause }) => ({ name, line, cause })));
  }

  for (const part of parts) await checkPart(part);
  return { rows, asStored, refusal: refusalOf(invalid.slice(0, MAX_FAULTS + 1)) };
}
