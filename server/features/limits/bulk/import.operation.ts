import { Type } from 'typebox';
import { finderOf } from '../../../../core/keys';
import { asList, asText } from '../../../../core/values';
import { limitTypeName, slotKey, type Slot } from '../../../../domain/limits/limit';
import { readLimitsFile, type FileLimit } from '../../../../domain/limits/readLimitsFile';
import { refusalsOf } from '../../../../domain/limits/refusals';
import type { BulkNotes, ImportResult } from '../../../../domain/limits/wire';
import type { Work } from '../../../context';
import { defineOperation, type Preparing } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { takingTextFile, textOfFile, type SentFile } from '../../../http/textFile';
import { fieldError, Refusal } from '../../../refusal';
import { defineInput } from '../../../store/input';
import { existing, loadKnown, type Known } from '../known';
import { asLimit, refuseTooMany } from '../store';
import { bulkOperation, Ids, noNotes, place, Rewrite } from './place';

const importInput = defineInput({
  closed: true,
  schema: Type.Object({ operators: Ids, tables: Ids, rewrite: Rewrite }),
});

const splitIds = (value: unknown) =>
  asList(value).flatMap((each) => asText(each).match(/[^,\s]+/g) ?? []);

async function readImport(read: Preparing, file: SentFile) {
  const [input, text] = [file.fields, await textOfFile(read, file)];
  const [operators, tables] = [splitIds(input.operators), splitIds(input.tables)];
  if (operators.length === 0) throw fieldError({ operators: 'Please select operators' });
  if (tables.length === 0) throw fieldError({ tables: 'Please select tables' });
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
    const causes = new Set([
      ...(money ? [] : [`There is no currency "${row.currency.slice(0, 60)}"`]),
      ...(firstLines.has(name) ? [`${name} is already on line ${firstLines.get(name)}`] : []),
      ...[...families].flatMap((family) => Object.values(refusalsOf(settings, { money, family }))),
    ]);
    if (!firstLines.has(name)) firstLines.set(name, line);
    if (causes.size > 0) invalid.push({ line, cause: [...causes].join('. ') });
    return { ...row, currency: money?.code ?? row.currency };
  });

  const [first] = invalid.sort((a, b) => a.line - b.line);
  if (!first) return rows;
  const count = invalid.length === 1 ? 'a row is' : `${invalid.length} rows are`;
  throw new Refusal(
    400,
    `Nothing was imported, because ${count} invalid. Line ${first.line}: ${first.cause}`,
    { errors: Object.fromEntries(invalid.map(({ line, cause }) => [`line ${line}`, cause])) },
  );
}

const slotOf = ({ partnerId, tableId, currency, limitType }: Slot): Slot => ({
  partnerId,
  tableId,
  currency,
  limitType,
});

/** Every row of the file goes to every chosen operator and table. */
function planImport(work: Work, known: Known, request: Request): Plan {
  const operators = existing(known, 'operators', 'operators', request.operators);
  const tables = existing(known, 'tables', 'tables', request.tables);
  const rows = checkedRows(known, request, tables);
  refuseTooMany(rows.length * operators.length * tables.length);
  const placements = operators.flatMap((partnerId) =>
    tables.flatMap((tableId) => rows.map((row) => ({ ...row, partnerId, tableId }))),
  );
  const notes = { ...noNotes(), warnings: request.warnings };
  const [created, updated]: [Slot[], Slot[]] = [[], []];

  async function* changes() {
    for await (const batch of place(work, known, placements, notes, request.rewrite)) {
      for (const { before, after } of batch)
        (before ? updated : created).push(slotOf(asLimit(after ?? {})));
      yield batch;
    }
  }

  function answer(): ImportResult & Pick<BulkNotes, 'warnings'> {
    const written = new Set([...created, ...updated].map(slotKey));
    const ignored = placements.filter((slot) => !written.has(slotKey(slot))).map(slotOf);
    const limits = rows.map(({ line, currency, limitType }) => ({ line, currency, limitType }));
    return { limits, created, updated, ignored, warnings: notes.warnings };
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
