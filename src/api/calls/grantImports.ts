import Papa from 'papaparse';
import type { Fault, Said } from '../../../core/faults/fault';
import { asList, asObject, asText, type Values } from '../../../core/values';
import type { BudgetCheck } from '../../../domain/campaigns/wire';
import { FILE_COLUMNS, KINDS, MASK, type ImportKind } from '../../../domain/grants/columns';
import type {
  BatchNews,
  BatchProgress,
  ImportPreview,
  ImportResult,
  RowError,
  RowRepeat,
} from '../../../domain/grants/wire';
import { post, request, type Call } from '../http';
import { inTime } from '../transport';
import { formOf } from '../wireBody';

const TIME_OUT_MS = 120_000;
const GRANTED: Verdict = { status: 'granted' };
const STATUSES = { invalid: 'rejected', refused: 'failed', unknown: 'unknown' } as const;
const CHIPS = FILE_COLUMNS.chips;
const CHIPS_HEADER = CHIPS.map(({ name }) => name).join(';');

export type Status =
  | 'checking'
  | 'ready'
  | 'rejected'
  /** The same as another line of the file. */
  | 'duplicate'
  /** Granted before this import. */
  | 'repeat'
  | 'removed'
  /** It waits in a request, for an approval or for its time. */
  | 'requested'
  | 'pending'
  | 'granted'
  | 'failed'
  | 'unknown';

export interface Verdict {
  status: Status;
  message?: Said;
  /** What came beside the English of an answer. */
  fault?: Fault;
  /** By column. */
  problems?: Record<string, Said>;
  /** It is rejected only until its player's id is restored or confirmed. */
  idInDoubt?: boolean;
  /** Of a repeat: it only may be one. */
  afterRestore?: true;
}

/** Its cells by column, with its line as `id`. */
export type WireRow = Values & { id: number };

export interface Import {
  kind: ImportKind;
  rows: WireRow[];
  /** What they were read from. An existing back end gets a chips file as it is, if it can. */
  file?: File;
  /** The user has confirmed granting them again. */
  repeat?: boolean;
  /** The record of `/campaigns` that pays. */
  campaign?: number;
}

export interface Batch {
  batch: string;
  from: number;
}

/** What a back end said about the rows that it was sent. */
export interface Answer {
  /** By line. */
  verdicts: Map<number, Verdict>;
  /** Of the other rows. `pending` until delivery has ended. */
  rest: 'pending' | 'granted' | 'unknown';
  batch?: string | null;
  progress?: BatchProgress;
  /** Where the next question about the batch starts. */
  next?: number;
  /** Of a dry run for a campaign. */
  budget?: BudgetCheck;
  message?: string;
  /** Errors that name no row that was sent. */
  strays?: string[];
  /** An existing back end's own count of a chips file. */
  details?: Values;
}

/** The back end said that it did nothing, though not with an HTTP error. */
export class Refusal extends Error {}

/** Written here, because the client's digit-keeping JSON writer stalls the page on a long file. */
const jsonOf = (rows: Values[]) => new Blob([JSON.stringify(rows)], { type: 'application/json' });

/** In a dry run, only the rows that would not be granted get a verdict. */
export async function sendToLedger(
  { kind, rows, repeat, campaign }: Import,
  call: Call,
): Promise<Answer> {
  const query = { campaign, ...(!call.dryRun && { wait: false, ...(repeat && { repeat }) }) };
  const send = (signal: AbortSignal) =>
    post(`${KINDS[kind].path}/import`, jsonOf(rows), { ...call, query, signal });
  const result = (await inTime(send, call.signal, TIME_OUT_MS)) as ImportResult & ImportPreview;
  if (call.dryRun) return { verdicts: verdictsOf(result), rest: 'unknown', budget: result.budget };
  return { ...progressOf(result), batch: result.batch };
}

export async function askAfter({ batch, from }: Batch, call: Call): Promise<Answer> {
  const path = `/grants/batches/${encodeURIComponent(batch)}`;
  const news = (await request(path, { ...call, query: { from } })) as BatchNews;
  const answer = progressOf(news);
  for (const id of news.delivered) answer.verdicts.set(Number(id), GRANTED);
  return { ...answer, batch, next: news.next };
}

function verdictsOf({ errors, repeats = [] }: { errors: RowError[]; repeats?: RowRepeat[] }) {
  const verdicts = new Map<number, Verdict>();
  for (const { id, ...repeat } of repeats)
    verdicts.set(Number(id), { status: 'repeat', ...repeat });
  for (const { id, kind, message, fault, problems, idInDoubt } of errors) {
    verdicts.set(Number(id), { status: STATUSES[kind], message, fault, problems, idInDoubt });
  }
  return verdicts;
}

const progressOf = (progress: BatchProgress): Answer => ({
  verdicts: verdictsOf(progress),
  rest: progress.counts.pending > 0 ? 'pending' : 'granted',
  progress,
});

/** The specified calls. They have no guard against a repeat. */
export async function sendToExisting({ kind, file, ...input }: Import, call: Call) {
  const rows = input.rows.map((row) => ({ ...row, idIsExact: undefined }));
  if (kind === 'chips') return uploadChips(file ?? new File([], 'chips.csv'), rows, call);
  const reply = await post(`${KINDS[kind].path}/import`, jsonOf(rows), call);
  return answerOf(kind, asObject(reply).errors, byIdOf(rows));
}

const byIdOf = (rows: WireRow[]) => new Map(rows.map((row) => [row.id, row]));

/** An error that names no row could be about any, so then no other row counts as granted. */
function answerOf(kind: ImportKind, errors: unknown, byId: Map<number, WireRow>): Answer {
  const column = FILE_COLUMNS[kind].find(({ term }) => term === 'secret')?.name ?? '';
  const secrets = new Set([...byId.values()].flatMap((row) => asText(row[column]) || []));
  const masked = (text: string) =>
    [...secrets].reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
  const verdicts = new Map<number, Verdict>();
  const strays = [];
  for (const error of asList(errors)) {
    const { id, rowId, row_id, row, line, message, error: cause } = asObject(error);
    const failed = byId.get(Number(id ?? rowId ?? row_id ?? line ?? asObject(row).id ?? row));
    const text = masked(asText(message ?? cause ?? error));
    if (failed) verdicts.set(failed.id, { status: 'failed', message: text });
    else strays.push(text);
  }
  return { verdicts, strays, rest: strays.length > 0 ? 'unknown' : 'granted' };
}

async function uploadChips(original: File, rows: WireRow[], call: Call): Promise<Answer> {
  const { file, byLine } = await chipsFile(original, rows);
  const reply = asObject(await post(KINDS.chips.path, formOf({ file }), call));
  const [message, details] = [asText(reply.message), asObject(reply.details)];
  const granted = Number(details.successful_uploads ?? Number.NaN);
  if (reply.status !== 'ok' && !(granted > 0)) throw new Refusal(message);

  const answer = answerOf('chips', details.errors, byLine);
  const expected = rows.length - answer.verdicts.size;
  const addsUp = Number.isNaN(granted) || granted === expected;
  return { ...answer, rest: addsUp ? answer.rest : 'unknown', message, details };
}

const cellsOf = (row: WireRow) => CHIPS.map(({ name }) => asText(row[name]));

/** Zeros after the decimal point of the amount, which comes first, change nothing. */
const unpadded = (line: string) => line.replace(/^(\d+)(?:(\.\d*[1-9])0*|\.0+);/, '$1$2;');

/** Whether the file says exactly these rows, in the one form that the back end is known to read. */
async function isPlain(file: File, rows: WireRow[]) {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await file.arrayBuffer());
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  if (lines[0] === CHIPS_HEADER) lines.shift();
  return (
    lines.length === rows.length &&
    rows.every((row, index) => unpadded(lines[index] ?? '') === cellsOf(row).join(';'))
  );
}

/** The file for an existing back end, and its rows by the line numbers of that file. */
async function chipsFile(original: File, rows: WireRow[]) {
  if (await isPlain(original, rows)) return { file: original, byLine: byIdOf(rows) };
  // Not `writeCsv`: its byte-order mark and formula guard would become part of the values.
  const text = Papa.unparse(rows.map(cellsOf), { delimiter: ';', newline: '\n' });
  return {
    file: new File([`${text}\n`], original.name.replace(/\.xlsx$/i, '.csv'), { type: 'text/csv' }),
    byLine: new Map(rows.map((row, index) => [index + 1, row])),
  };
}
