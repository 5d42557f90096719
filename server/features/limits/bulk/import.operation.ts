import { sentences, withoutRepeats } from '../../../../core/faults/fault';
import { fileFault } from '../../../../core/faults/files';
import { finderOf } from '../../../../core/keys';
import { asList, asText } from '../../../../core/values';
import { limitFault } from '../../../../domain/limits/faults';
import { limitTypeName, slotKey, type Slot } from '../../../../domain/limits/limit';
import { readLimitsFile, type FileLimit } from '../../../../domain/limits/limitsFile';
import { refusalsOf } from '../../../../domain/limits/readSettings';
import { warned, type ImportResult, type Warned } from '../../../../domain/limits/wire';
import type { Planning } from '../../../context';
import { defineOperation, type Preparing } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { takingTextFile, textOfFile, type SentFile } from '../../../http/textFile';
import { fieldError, Refusal } from '../../../refusal';
import { closedInputOf } from '../../../store/input';
import { existing, loadKnown, type Known } from '../known';
import { asLimit, refuseTooMany } from '../store';
import { bulkOperation, Ids, noNotes, place, Rewrite } from './place';

const importInput = closedInputOf({ operators: Ids, tables: Ids, rewrite: Rewrite });

const splitIds = (value: unknown) =>
  asList(value).flatMap((each) => asText(each).match(/[^,\s]+/g) ?? []);

async function readImport(read: Preparing, file: SentFile) {
  const [input, text] = [file.fields, await textOfFile(read, file)];
  const [operators, tables] = [splitIds(input.operators), splitIds(input.tables)];
  if (operators.length === 0) throw fieldError({ operators: limitFault('limitFile.noOperators') });
  if (tables.length === 0) throw fieldError({ tables: limitFault('limitFile.noTables') });
  const choice = importInput.check({ input: { ...input, operators, tables }, encoding: 'text' });
  return { ...choice, ...readLimitsFile(text) };
}

type Request = Awaited<ReturnType<typeof readImport>>;

/** The file's rows with their currency's own spelling, or a refusal that lists every invalid one. */
function checkedRows(known: Known, { limits, faults }: Request, tables: number[]): FileLimit[] {
  const moneyNamed = finderOf(known.monies.values(), ({ code }) => code);
  const families = new Set(tables.map((tableId) => known.tables.get(tableId)?.family));
  const firstLines = new Map<string, number>();
  const invalid = [...faults];
  const rows = limits.map((row) => {
    const { line, limitType, settings } = row;
    const money = moneyNamed(row.currency);
    const name = `${limitTypeName(limitType)} ${money?.code ?? row.currency}`;
    const earlier = firstLines.get(name);
    const causes = withoutRepeats([
      ...(money
        ? []
        : [limitFault('limitFile.unknownCurrency', { code: row.currency.slice(0, 60) })]),
      ...(earlier ? [limitFault('limitFile.repeated', { name, line: earlier })] : []),
      ...[...families].flatMap((family) => Object.values(refusalsOf(settings, { money, family }))),
    ]);
    if (!earlier) firstLines.set(name, line);
    if (causes.length > 0) invalid.push({ line, cause: sentences(causes) });
    return { ...row, currency: money?.code ?? row.currency };
  });

  const [first] = invalid.sort((a, b) => a.line - b.line);
  if (!first) return rows;
  const [cause, count] = [fileFault('file.atLine', first), invalid.length];
  throw new Refusal(
    400,
    count > 1
      ? limitFault('limitFile.invalidRows', { count, cause })
      : limitFault('limitFile.invalidRow', { cause }),
    { errors: Object.fromEntries(invalid.map((row) => [`line ${row.line}`, row.cause])) },
  );
}

const slotOf = ({ partnerId, tableId, currency, limitType }: Slot): Slot => ({
  partnerId,
  tableId,
  currency,
  limitType,
});

/** Every row of the file goes to every chosen operator and table. */
function planImport(work: Planning, known: Known, request: Request): Plan {
  const operators = existing(known, 'operators', 'operators', request.operators);
  const tables = existing(known, 'tables', 'tables', request.tables);
  const rows = checkedRows(known, request, tables);
  refuseTooMany(rows.length * operators.length * tables.length);
  const placements = operators.flatMap((partnerId) =>
    tables.flatMap((tableId) => rows.map((row) => ({ ...row, partnerId, tableId }))),
  );
  const notes = { ...noNotes(), ...warned(request.warnings) };
  const [created, updated]: [Slot[], Slot[]] = [[], []];

  async function* changes() {
    for await (const batch of place(work, known, placements, notes, request.rewrite)) {
      for (const { before, after } of batch)
        (before ? updated : created).push(slotOf(asLimit(after ?? {})));
      yield batch;
    }
  }

  function answer(): ImportResult & Warned {
    const written = new Set([...created, ...updated].map(slotKey));
    const ignored = placements.filter((slot) => !written.has(slotKey(slot))).map(slotOf);
    const limits = rows.map(({ line, currency, limitType }) => ({ line, currency, limitType }));
    return { limits, created, updated, ignored, ...warned(request.warnings) };
  }
  return { changes: changes(), notes, answer };
}

const SUMMARY = 'Apply one CSV file to the chosen operators and tables';
const idList = { type: 'string', description: 'Ids, joined by commas.' };

export default defineOperation({
  ...bulkOperation('import', 'import', SUMMARY),
  ...takingTextFile('Limits', SUMMARY, {
    properties: { operators: idList, tables: idList, rewrite: { type: 'integer', enum: [0, 1] } },
    required: ['operators', 'tables'],
  }),
  prepare: readImport,
  plan: async (read, _, file) => planImport(read, await loadKnown(read), file),
});
