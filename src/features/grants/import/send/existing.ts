import { KINDS, type ImportKind } from '../../../../../domain/grants/columns';
import { asList, asText, isObject, type Values } from '../../../../../core/values';
import { request } from '../../../../api/http';
import { MASK, type Row, type Verdict } from '../rows';
import { Refusal, type Answer } from './answer';
import { chipsFile } from './chipsFile';
import { rowsBody } from './rowsBody';

const objectOf = (value: unknown): Values => (isObject(value) ? value : {});

/** An error that names no row could be about any, so then no other row counts as granted. */
function answerOf(errors: unknown, byId: Map<number, Row>): Answer {
  const secrets = new Set([...byId.values()].flatMap(({ grant }) => grant?.terms.secret ?? []));
  const masked = (text: string) =>
    [...secrets].reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
  const verdicts = new Map<number, Verdict>();
  const strays = [];
  for (const error of asList(errors)) {
    const { id, rowId, row_id, row, line, message, error: cause } = objectOf(error);
    const failed = byId.get(Number(id ?? rowId ?? row_id ?? line ?? objectOf(row).id ?? row));
    const text = masked(asText(message ?? cause ?? error));
    if (failed) verdicts.set(failed.line, { status: 'failed', message: text });
    else strays.push(text);
  }
  return { verdicts, strays, rest: strays.length > 0 ? 'unknown' : 'granted' };
}

async function importRows(kind: ImportKind, rows: Row[]): Promise<Answer> {
  const body = rowsBody(kind, rows);
  const reply = await request(`${KINDS[kind].path}/import`, { method: 'POST', body });
  return answerOf(objectOf(reply).errors, new Map(rows.map((row) => [row.line, row])));
}

async function uploadChips(original: File, rows: Row[]): Promise<Answer> {
  const { file, byLine } = await chipsFile(original, rows);
  const body = new FormData();
  body.append('file', file);
  const reply = objectOf(await request(KINDS.chips.path, { method: 'POST', body }));
  const [message, details] = [asText(reply.message), objectOf(reply.details)];
  const granted = Number(details.successful_uploads ?? Number.NaN);
  if (reply.status !== 'ok' && !(granted > 0)) throw new Refusal(message);

  const answer = answerOf(details.errors, byLine);
  const expected = rows.length - answer.verdicts.size;
  const addsUp = Number.isNaN(granted) || granted === expected;
  return { ...answer, rest: addsUp ? answer.rest : 'unknown', message, details };
}

/** The specified calls. They have no guard against a repeat. */
export const sendToExisting = (kind: ImportKind, rows: Row[], file: File): Promise<Answer> =>
  kind === 'chips' ? uploadChips(file, rows) : importRows(kind, rows);
