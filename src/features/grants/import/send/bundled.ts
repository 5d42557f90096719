import { KINDS, type ImportKind } from '../../../../../domain/grants/columns';
import type {
  BatchNews,
  BatchProgress,
  ImportPreview,
  ImportResult,
  RowError,
  RowRepeat,
} from '../../../../../domain/grants/wire';
import { writeHeaders } from '../../../../api/dataProvider';
import { request, type RequestOptions } from '../../../../api/http';
import { inTime } from '../../../../api/inTime';
import type { Row, Verdict } from '../rows';
import type { Answer } from './answer';
import { rowsBody } from './rowsBody';

const TIME_OUT_MS = 120_000;
const GRANTED: Verdict = { status: 'granted' };
const STATUSES = { invalid: 'rejected', refused: 'failed', unknown: 'unknown' } as const;

function post(kind: ImportKind, rows: Row[], options: RequestOptions) {
  const call = { ...options, method: 'POST', body: rowsBody(kind, rows, { isBundled: true }) };
  const load = (signal: AbortSignal) => request(`${KINDS[kind].path}/import`, { ...call, signal });
  return inTime(load, options.signal, TIME_OUT_MS);
}

function verdictsOf(errors: RowError[], repeats: RowRepeat[] = []) {
  const verdicts = new Map<number, Verdict>();
  for (const { id, ...repeat } of repeats)
    verdicts.set(Number(id), { status: 'repeat', ...repeat });
  for (const { id, kind, message, problems, idInDoubt } of errors) {
    verdicts.set(Number(id), { status: STATUSES[kind], message, problems, idInDoubt });
  }
  return verdicts;
}

const answerOf = (progress: BatchProgress, repeats?: RowRepeat[]): Answer => ({
  verdicts: verdictsOf(progress.errors, repeats),
  rest: progress.counts.pending > 0 ? 'pending' : 'granted',
  progress,
});

/** The verdicts of the rows that would not be granted. */
export async function dryRun(kind: ImportKind, rows: Row[], signal: AbortSignal) {
  const preview = (await post(kind, rows, { query: { dryRun: true }, signal })) as ImportPreview;
  return verdictsOf(preview.errors, preview.repeats);
}

export interface Attempt {
  rows: Row[];
  /** The user has confirmed granting them again. */
  repeat: boolean;
  idempotencyKey: string;
}

export async function sendToLedger(kind: ImportKind, attempt: Attempt): Promise<Answer> {
  const { rows, repeat, idempotencyKey } = attempt;
  const result = (await post(kind, rows, {
    query: { wait: false, ...(repeat && { repeat }) },
    headers: writeHeaders({ meta: { idempotencyKey } }),
  })) as ImportResult;
  return { ...answerOf(result, result.repeats), batch: result.batch };
}

export async function askAfter(batch: string, from: number, signal: AbortSignal): Promise<Answer> {
  const path = `/grants/batches/${encodeURIComponent(batch)}`;
  const news = (await request(path, { query: { from }, signal })) as BatchNews;
  const answer = answerOf(news);
  for (const id of news.delivered) answer.verdicts.set(Number(id), GRANTED);
  return { ...answer, batch, next: news.next };
}
