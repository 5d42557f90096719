import { AT_LINE } from '../../../core/bulk';
import { bulkFault } from '../../../core/faults/bulk';
import { sentences, warned, type Faults } from '../../../core/faults/fault';
import { fileFault } from '../../../core/faults/files';
import { findField } from '../../../core/fields';
import type { Resource } from '../../../core/resource';
import { MAX_FAULTS } from '../../../core/wire';
import type { Planning } from '../../context';
import { defineOperation, writeAccess, type Operation } from '../../engine/operation';
import type { Intent } from '../../engine/plan';
import { planningOn, type Plan } from '../../engine/planning';
import { takingTextFile, textOfFile } from '../../http/textFile';
import { inTurns } from '../../pace';
import { Refusal, tooManyFaults } from '../../refusal';
import { hasPictures } from '../../uploads/pictures';
import { pictureChecker } from './guards';
import { batchPlanner, countIntended, undoablePlan, WHOLE, type Failure } from './planMany';
import { readRows, type Row } from './readRows';
import { readSheet, type Sheet } from './sheet';

const MOST_IN_ROW = 5;
const MOST_LINES_NAMED = 20;

/** Lists the bad rows by line, each with its columns and causes. */
function refusalOf({ fields }: Resource, { columns }: Sheet, failures: Map<Row, Failure>) {
  function headingAt(path: string) {
    const column = columns.find(({ field }) => `${path}.`.startsWith(`${field.path}.`));
    return (
      column?.heading ??
      (findField(fields, path) ?? findField(fields, path.split('.')[0] ?? ''))?.label
    );
  }
  const bad = [...failures].sort(([a], [b]) => a.line - b.line);
  const lines = bad.slice(0, MAX_FAULTS).map(([{ line }, { faults }]) => {
    const causes = Object.entries(faults)
      .slice(0, MOST_IN_ROW)
      .map(([path, cause]) => {
        const name = path === WHOLE ? undefined : headingAt(path);
        return name ? bulkFault('import.inColumn', { name, cause }) : cause;
      });
    return { line, cause: sentences(causes) };
  });
  if (!lines[0]) return undefined;
  const errors = Object.fromEntries(lines.map(({ line, cause }) => [AT_LINE + line, cause]));
  const [first, count] = [fileFault('file.atLine', lines[0]), bad.length - 1];
  if (bad.length > MAX_FAULTS) return tooManyFaults(first, errors);
  const cause = count > 0 ? fileFault('file.andMore', { cause: first, count }) : first;
  const status = bad.every(([, failure]) => failure.status === 403) ? 403 : 400;
  return new Refusal(status, bulkFault('import.refused', { cause }), { errors });
}

/** By line. It asks the file storage, which the plan may not. */
async function findMissingPictures(
  { context, db, principal }: Planning,
  resource: Resource,
  sheet: Sheet,
) {
  const missing = new Map<number, Faults>();
  if (!hasPictures(resource)) return missing;
  // What this reading makes up must not count in the plan's digest.
  const aside = planningOn(context, db, principal);
  const check = pictureChecker(aside, resource);
  for (const { line, intent, record } of (await readRows(aside, resource, sheet)).rows)
    if (intent && 'input' in intent) missing.set(line, await check(intent.input, record));
  return missing;
}

function warningsOf(rows: Row[]) {
  const lost = rows.flatMap(({ line, lostId }) => (lostId ? line : []));
  if (lost.length === 0) return {};
  const lines = [
    ...lost.slice(0, MOST_LINES_NAMED),
    ...(lost.length > MOST_LINES_NAMED ? ['…'] : []),
  ];
  const fault = bulkFault('import.newIds', { lines });
  return warned([fault]);
}

/** The whole file is one batch, so that the rules about several records see all of them. */
async function planImport(
  read: Planning,
  resource: Resource,
  { sheet, pictures }: { sheet: Sheet; pictures: Map<number, Faults> },
): Promise<Plan> {
  const { rows, stored } = await readRows(read, resource, sheet);
  const failures = new Map<Row, Failure>();
  for (const row of rows) {
    const faults = { ...pictures.get(row.line), ...row.faults };
    if (Object.keys(faults).length > 0) failures.set(row, { status: 400, faults });
  }
  const intents = rows.flatMap((row): [Row, Intent][] => (row.intent ? [[row, row.intent]] : []));
  const changes = await batchPlanner(read, resource, failures, MAX_FAULTS)(intents, stored);
  const refusal = refusalOf(resource, sheet, failures);
  if (refusal) throw refusal;
  read.progress.expect(changes.length);
  const unchanged = rows.length - countIntended(changes);
  const notes = { unchanged, unusedColumns: sheet.unused, ...warningsOf(rows) };
  return undoablePlan(read, [changes], notes);
}

const FORM = {
  properties: {
    columns: {
      type: 'string',
      description:
        'JSON: for a heading that is no name or label, its field, or null to leave it out.',
    },
    words: {
      type: 'string',
      description:
        'JSON: for an English word such as "Yes" or a choice, a list of others that mean it.',
    },
  },
};

/** `POST /<resource>/import`, for a resource whose records can be created or changed. */
export function importOf(resource: Resource): Operation[] {
  const { name, calls, title, wire } = resource;
  const verbs = [
    ...(calls.includes('create') ? ['create' as const] : []),
    ...(calls.includes('update') ? ['edit' as const] : []),
  ];
  if (verbs.length === 0) return [];
  const operation = defineOperation({
    ...takingTextFile(title, `Create and change ${title} from a file`, FORM),
    name: `${name}.import`,
    action: 'import',
    access: writeAccess(resource, ...verbs),
    http: `POST ${wire.path}/import`,
    async prepare(read, sent) {
      const text = await textOfFile(read, sent);
      const reading = readSheet(text, resource, read.context.catalog, sent.fields);
      const sheet = await inTurns(reading, read.progress);
      return { sheet, pictures: await findMissingPictures(read, resource, sheet) };
    },
    plan: (read, _, prepared) => planImport(read, resource, prepared),
  });
  return [operation];
}
