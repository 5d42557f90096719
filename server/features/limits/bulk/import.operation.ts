import { asList, asText } from '../../../../core/values';
import { limitFault } from '../../../../domain/limits/faults';
import { slotKey } from '../../../../domain/limits/limit';
import { readLimitsFile, type FileLimit } from '../../../../domain/limits/limitsFile';
import { warned, type Warned } from '../../../../domain/limits/wire';
import type { Planning } from '../../../context';
import { defineOperation, type Preparing } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { takingTextFile, textOfFile, type SentFile } from '../../../http/textFile';
import { forEachPaced, giveWay, inBatches, inTurns, LazyList } from '../../../pace';
import { fieldError } from '../../../refusal';
import { closedInputOf } from '../../../store/input';
import { existing, loadKnown, type Known } from '../known';
import { asLimit, refuseTooMany } from '../store';
import { checkLimitsFile } from './checkLimitsFile';
import { bulkOperation, Ids, noNotes, place, Rewrite } from './place';

const importInput = closedInputOf({ operators: Ids, tables: Ids, rewrite: Rewrite });

const splitIds = (value: unknown) =>
  asList(value).flatMap((each) => asText(each).match(/[^,\s]+/g) ?? []);

/** Checks every row before the plan, which holds the writer, and keeps only what names each. */
async function readImport(read: Preparing, sent: SentFile) {
  const [input, text] = [sent.fields, await textOfFile(read, sent)];
  const [operators, tables] = [splitIds(input.operators), splitIds(input.tables)];
  if (operators.length === 0) throw fieldError({ operators: limitFault('limitFile.noOperators') });
  if (tables.length === 0) throw fieldError({ tables: limitFault('limitFile.noTables') });
  const choice = importInput.check({ input: { ...input, operators, tables }, encoding: 'text' });
  const file = await inTurns(readLimitsFile(text), read.progress);
  read.progress.begin('reading');
  read.progress.expect(file.count);
  const checking = checkLimitsFile(await loadKnown(read), file, choice.tables);
  return { ...choice, file, ...(await inTurns(checking, read.progress)) };
}

type Request = Awaited<ReturnType<typeof readImport>>;

const OUTCOMES = ['ignored', 'created', 'updated'] as const;

/** The answer as it is kept for a repeat, in a tenth of its size. */
interface Kept extends Warned, Pick<Request, 'operators' | 'tables' | 'rows'> {
  /** A byte for each slot, by operator, table and row: its place in `OUTCOMES`. In base64. */
  outcomes: string;
}

const PLACED_AT_ONCE = 500;

/** The file's limits, each with its number and its currency's own spelling. */
async function* limitsIn({ file, rows }: Request) {
  let [batch, row]: [(FileLimit & { row: number })[], number] = [[], 0];
  for (const piece of file.pieces()) {
    for (const limit of piece as FileLimit[])
      batch.push({ ...limit, currency: rows.currencies[row] ?? '', row: row++ });
    await giveWay();
    if (batch.length < PLACED_AT_ONCE) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

/** Every row of the file goes to every chosen operator and table. */
function planImport(read: Planning, known: Known, request: Request): Plan {
  const { file, rows, refusal, rewrite } = request;
  const operators = existing(known, 'operators', 'operators', request.operators);
  const tables = existing(known, 'tables', 'tables', request.tables);
  if (refusal) throw refusal;
  const total = file.count * operators.length * tables.length;
  refuseTooMany(total);
  read.progress.expect(total);
  const notes = { ...noNotes(), ...warned(file.warnings) };
  const outcomes = Buffer.alloc(total);

  function* placementsOf(limits: (FileLimit & { row: number })[]) {
    let first = 0;
    for (const partnerId of operators) {
      for (const tableId of tables) {
        for (const { row, currency, limitType, limitName, settings } of limits)
          yield { partnerId, tableId, currency, limitType, limitName, settings, at: first + row };
        first += file.count;
      }
    }
  }

  async function* changes() {
    for await (const limits of limitsIn(request)) {
      for (const placements of inBatches(placementsOf(limits), 2 * PLACED_AT_ONCE)) {
        const places = new Map(placements.map((each) => [slotKey(each), each.at]));
        for await (const batch of place(read, known, placements, notes, rewrite)) {
          for (const { before, after } of batch) {
            const at = places.get(slotKey(asLimit(after ?? {})));
            if (at !== undefined) outcomes[at] = OUTCOMES.indexOf(before ? 'updated' : 'created');
          }
          yield batch;
        }
      }
    }
  }

  const kept = { operators, tables, rows, ...warned(file.warnings) };
  const answer = (): Kept => ({ ...kept, outcomes: outcomes.toString('base64') });
  return { changes: changes(), notes, answer };
}

/** The answer that the specification gives, which lists every slot. It is made as it is sent. */
async function listed({ operators, tables, rows, outcomes, ...warnings }: Kept) {
  const [all, counts] = [Buffer.from(outcomes, 'base64'), OUTCOMES.map(() => 0)];
  await forEachPaced(all, (outcome) => (counts[outcome] = (counts[outcome] ?? 0) + 1));
  const { lines, currencies, limitTypes } = rows;
  const named = (row: number) => ({ currency: currencies[row], limitType: limitTypes[row] });

  function* limits() {
    for (const [row, line] of lines.entries()) yield { line, ...named(row) };
  }
  function* slots(outcome: number) {
    for (let at = all.indexOf(outcome); at >= 0; at = all.indexOf(outcome, at + 1)) {
      const target = Math.floor(at / lines.length);
      const partnerId = operators[Math.floor(target / tables.length)];
      yield { partnerId, tableId: tables[target % tables.length], ...named(at % lines.length) };
    }
  }
  const [ignored, created, updated] = counts.map(
    (count, outcome) => new LazyList(count, () => slots(outcome)),
  );
  return { limits: new LazyList(lines.length, limits), created, updated, ignored, ...warnings };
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
  afterwards: (_, kept) => listed(kept as Kept),
});
