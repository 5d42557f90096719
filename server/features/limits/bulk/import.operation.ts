import { Type } from 'typebox';
import { coreFault, faultAt, warned, type Warned } from '../../../../core/faults/fault';
import { asList, asText } from '../../../../core/values';
import { limitFault } from '../../../../domain/limits/faults';
import { slotKey } from '../../../../domain/limits/limit';
import { type FileLimit } from '../../../../domain/limits/limitsFile';
import type { Planning } from '../../../context';
import { defineOperation, type Preparing } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { readSentFile, takingTextFile, type SentFile } from '../../../http/textFile';
import { forEachPaced, giveWay, inBatches, LazyList } from '../../../pace';
import { fieldError } from '../../../refusal';
import { closedInputOf } from '../../../store/input';
import { existing, loadKnown, type Known } from '../known';
import { asLimit, refuseTooMany } from '../store';
import { checkLimitsFile } from './checkLimitsFile';
import { bulkOperation, given, Ids, noNotes, place, Rewrite } from './place';
import { readLimitsUpload } from './readLimitsUpload';

const importInput = closedInputOf({ operators: Ids, tables: Type.Optional(Ids), rewrite: Rewrite });

const splitIds = (value: unknown) =>
  asList(value).flatMap((each) => asText(each).match(/[^,\s]+/g) ?? []);

/** Checks every row before the plan, which holds the writer, and keeps only what names each. */
async function readImport(read: Preparing, sent: SentFile) {
  const [operators, tables] = [splitIds(sent.fields.operators), splitIds(sent.fields.tables)];
  if (operators.length === 0) throw fieldError({ operators: limitFault('limitFile.noOperators') });
  const input = { ...sent.fields, operators, tables: given(tables) };
  const choice = importInput.check({ input, encoding: 'text' });
  const [chosen, targets] = [given(choice.tables) ?? [], given(choice.operators) ?? []];
  const { parts, warnings } = await readSentFile(read, sent, (bytes, choices) =>
    readLimitsUpload(bytes, choices, chosen),
  );
  const count = parts.reduce((sum, { file }) => sum + file.count, 0);
  read.progress.begin('reading');
  read.progress.expect(count);
  const checked = await checkLimitsFile(read, await loadKnown(read), parts, targets);
  return {
    ...checked,
    operators: targets,
    chosen,
    rewrite: choice.rewrite,
    parts,
    count,
    warnings,
  };
}

type Request = Awaited<ReturnType<typeof readImport>>;

const OUTCOMES = ['ignored', 'created', 'updated'] as const;

/** The answer as it is kept for a repeat, in a tenth of its size. */
interface Kept extends Warned, Pick<Request, 'operators' | 'rows'> {
  /** Those that every row went to. There are none for a whole export, whose rows have their own. */
  tables: number[];
  ownTables?: number[];
  /** A byte for each slot, by operator, table and row: its place in `OUTCOMES`. In base64. */
  outcomes: string;
}

const PLACED_AT_ONCE = 500;

type Numbered = FileLimit & { row: number; tables: number[] };

/** The limits to place, each with its number, its tables and its currency's own spelling. */
async function* limitsIn({ parts, rows, asStored }: Request) {
  let [batch, row]: [Numbered[], number] = [[], -1];
  for (const { file, tables } of parts) {
    for (const piece of file.pieces()) {
      for (const limit of piece as FileLimit[]) {
        if (asStored.has(++row)) continue;
        batch.push({ ...limit, currency: rows.currencies[row] ?? '', row, tables });
      }
      await giveWay();
      if (batch.length < PLACED_AT_ONCE) continue;
      yield batch;
      batch = [];
    }
  }
  yield batch;
}

/** Every row goes to every chosen operator, on the tables of its part. */
function planImport(read: Planning, known: Known, request: Request): Plan {
  const { parts, count, rows, refusal, rewrite, warnings } = request;
  const operators = existing(known, 'operators', 'operators', request.operators);
  const chosen = existing(known, 'tables', 'tables', request.chosen);
  const isWhole = parts[0]?.name !== undefined;
  const stray = parts.find(({ tables: [tableId = 0] }) => !known.tables.has(tableId));
  if (stray) {
    const missing = coreFault('record.missing', { noun: 'table', id: stray.tables });
    throw fieldError({ file: faultAt(stray.name ?? '', missing) });
  }
  if (refusal) throw refusal;
  const width = isWhole ? 1 : chosen.length;
  const total = count * operators.length * width;
  refuseTooMany(total);
  const unchanged = request.asStored.size * operators.length * width;
  read.progress.expect(total - unchanged);
  const notes = { ...noNotes(), unchanged, ...warned(warnings) };
  const outcomes = Buffer.alloc(total);

  function* placementsOf(limits: Numbered[]) {
    let first = 0;
    for (const partnerId of operators) {
      for (let turn = 0; turn < width; turn++, first += count) {
        for (const { row, tables, currency, limitType, limitName, settings } of limits) {
          const tableId = tables[turn] ?? 0;
          yield { partnerId, tableId, currency, limitType, limitName, settings, at: first + row };
        }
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

  const ownTables = () =>
    parts.flatMap(({ file, tables }) => Array<number>(file.count).fill(tables[0] ?? 0));
  const targets = isWhole ? { tables: [], ownTables: ownTables() } : { tables: chosen };
  const kept = { operators, ...targets, rows, ...warned(warnings) };
  const answer = (): Kept => ({ ...kept, outcomes: outcomes.toString('base64') });
  return { changes: changes(), notes, answer };
}

/** The answer that the specification gives, which lists every slot. It is made as it is sent. */
async function listed({ operators, tables, ownTables, rows, outcomes, ...warnings }: Kept) {
  const [all, counts] = [Buffer.from(outcomes, 'base64'), OUTCOMES.map(() => 0)];
  await forEachPaced(all, (outcome) => (counts[outcome] = (counts[outcome] ?? 0) + 1));
  const { lines, currencies, limitTypes } = rows;
  const named = (row: number) => ({ currency: currencies[row], limitType: limitTypes[row] });

  function* limits() {
    for (const [row, line] of lines.entries())
      yield { line, tableId: ownTables?.[row], ...named(row) };
  }
  function* slots(outcome: number) {
    for (let at = all.indexOf(outcome); at >= 0; at = all.indexOf(outcome, at + 1)) {
      const [target, row] = [Math.floor(at / lines.length), at % lines.length];
      const partnerId = operators[Math.floor(target / (tables.length || 1))];
      yield {
        partnerId,
        tableId: ownTables?.[row] ?? tables[target % tables.length],
        ...named(row),
      };
    }
  }
  const [ignored, created, updated] = counts.map(
    (count, outcome) => new LazyList(count, () => slots(outcome)),
  );
  return { limits: new LazyList(lines.length, limits), created, updated, ignored, ...warnings };
}

const SUMMARY = "Apply one table's file, or a whole export, to the chosen operators";
const idList = { type: 'string', description: 'Ids, joined by commas.' };

export default defineOperation({
  ...bulkOperation('import', 'import', SUMMARY),
  ...takingTextFile('Limits', SUMMARY, {
    properties: {
      operators: idList,
      tables: {
        ...idList,
        description: 'Ids, joined by commas. A whole export needs none, and is narrowed by them.',
      },
      rewrite: { type: 'integer', enum: [0, 1] },
    },
    required: ['operators'],
  }),
  prepare: readImport,
  plan: async (read, _, file) => planImport(read, await loadKnown(read), file),
  afterwards: (_, kept) => listed(kept as Kept),
});
