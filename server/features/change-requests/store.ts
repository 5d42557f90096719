import type { Kysely } from 'kysely';
import type { ChangeRequest, Hold, Outline, RequestState } from '../../../core/approvals';
import type { Via } from '../../../core/audit/wire';
import type { Encoding } from '../../../core/fields/kind';
import type { Key, Values } from '../../../core/values';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Context, Work } from '../../context';
import { writeBatches, type Db } from '../../db/database';
import {
  FLAG,
  holding,
  INTEGER,
  JSON_TEXT,
  orNull,
  TEXT,
  type RowOf,
  type TableSpec,
} from '../../db/tableSpec';
import { MARKS } from '../../engine/collisions';
import { idOf } from '../../http/queries';
import { jsonPieces } from '../../jsonPieces';
import { giveWay, mapPaced } from '../../pace';
import { Refusal } from '../../refusal';

const COLUMNS = {
  id: INTEGER,
  /** Grows with every change, so that of two who saw the same state only one moves it on. */
  version: INTEGER,
  state: holding<RequestState>('text'),
  operation: TEXT,
  action: TEXT,
  resource: TEXT,
  key: orNull(TEXT),
  authorId: INTEGER,
  author: TEXT,
  tokenId: orNull(TEXT),
  token: orNull(TEXT),
  via: holding<Via>('text'),
  address: orNull(TEXT),
  reason: orNull(TEXT),
  createdAt: TEXT,
  runAt: orNull(TEXT),
  revertAt: orNull(TEXT),
  /** When the clock must next look at it. While a command is out, that is the end of its lease. */
  dueAt: orNull(INTEGER),
  /** How often its command, or later its revert, has been begun. */
  tries: INTEGER,
  /** The last audit entry that its plan had seen. */
  plannedAt: INTEGER,
  isProposed: FLAG,
  needsReview: FLAG,
  /** Something went wrong with it, and its author has not dismissed that. */
  isNews: FLAG,
  renewedAs: orNull(INTEGER),
  skippedCount: INTEGER,
  audience: JSON_TEXT,
  holds: JSON_TEXT,
  steps: JSON_TEXT,
  cause: JSON_TEXT,
  skipped: JSON_TEXT,
  /** Encrypted. */
  outline: TEXT,
};

const PART = { requestId: INTEGER, name: TEXT, position: INTEGER, content: TEXT };
const MARK = { requestId: INTEGER, resource: TEXT, key: TEXT };

export const TABLES: TableSpec[] = [
  {
    name: 'change_requests',
    columns: COLUMNS,
    primaryKey: ['id'],
    indexes: [['dueAt'], ['state'], ['needsReview'], ['isNews']],
  },
  // A request's preview, input and files, encrypted in pieces.
  { name: 'change_request_parts', columns: PART, primaryKey: ['requestId', 'name', 'position'] },
  // The records that the requests which are still to run, or to be reverted, would change.
  {
    name: MARKS,
    columns: MARK,
    primaryKey: ['resource', 'key', 'requestId'],
    indexes: [['requestId']],
  },
];

type Stored = RowOf<typeof COLUMNS>;

export const tables = (db: Db) =>
  db as unknown as Kysely<{
    change_requests: Stored;
    change_request_parts: RowOf<typeof PART>;
    change_request_marks: RowOf<typeof MARK>;
  }>;

/** Who may see and approve a request. Of each group of pages, one will do. */
export interface Audience {
  view: (readonly string[])[];
  approve: (readonly string[])[];
  /** What someone with only some tables or operators must have. With null, none of them will do. */
  scope: Record<'table' | 'operator', Key[] | null>;
}

interface Parsed extends Pick<ChangeRequest, 'cause' | 'skipped'> {
  audience: Audience;
  holds: Hold[];
  steps: (ChangeRequest['steps'][number] & { byId: number | null })[];
}

const PARSED = ['audience', 'holds', 'steps', 'cause', 'skipped'] as const;

export type Request = Omit<Stored, keyof Parsed> & Parsed;

function converted(values: Values, convert: (value: never) => unknown): unknown {
  const names = PARSED.filter((name) => name in values);
  return {
    ...values,
    ...Object.fromEntries(names.map((name) => [name, convert(values[name] as never)])),
  };
}

export const parsed = (row: Stored) => converted(row, JSON.parse) as Request;

export const asStored = (values: Partial<Request>) => converted(values, JSON.stringify) as Stored;

export const requestsIn = (db: Db) => tables(db).selectFrom('change_requests');

/** The states in which it is still to run. */
export const OPEN: readonly RequestState[] = ['waiting', 'scheduled'];

export async function findRequest(db: Db, given: unknown): Promise<Request> {
  const row = await requestsIn(db).selectAll().where('id', '=', idOf(given)).executeTakeFirst();
  if (!row) throw new Refusal(404, approvalFault('step.missing'));
  return parsed(row);
}

/** Those of the requests that were overridden, and whether someone has reviewed that. */
export async function overridesAmong(db: Db, ids: number[]) {
  const rows = await requestsIn(db)
    .selectAll()
    .where('id', 'in', [0, ...ids])
    .execute();
  const overridden = rows
    .map(parsed)
    .filter(({ steps }) => steps.some(({ step }) => step === 'override'));
  return new Map(
    overridden.map(({ id, needsReview }) => [id, needsReview ? 'open' : 'reviewed'] as const),
  );
}

export interface StoredOutline extends Outline {
  /** Behind its digest. Unlike that, it can be worked out again after the secret key has changed. */
  hash: string;
  /** The keys of what its command stops, if a revert is to start that again. */
  stops: string[];
  /** The keys of the ways round that its revert was known to be. They were approved, or there was no rule. */
  revertBypasses: string[];
}

export const outlineOf = ({ secretKey }: Context, { outline }: Request) =>
  JSON.parse(secretKey.decrypt(outline)) as StoredOutline;

/** An operation as it was asked for. `blobs` are the hashes of its files. */
export interface Call {
  name: string;
  given: Values;
  encoding?: Encoding;
  blobs: string[];
}

/** The part that outlasts the input. */
export const PREVIEW = 'preview';

const PIECE_BYTES = 96 * 1024;

export async function writePart(work: Work, requestId: number, name: string, bytes: Uint8Array) {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  function* rows() {
    for (let position = 0; position * PIECE_BYTES <= whole.length; position++) {
      const start = position * PIECE_BYTES;
      const piece = whole.toString('base64', start, start + PIECE_BYTES);
      yield [{ requestId, name, position, content: work.context.secretKey.encrypt(piece) }];
    }
  }
  await writeBatches(work.db, 'change_request_parts', rows());
}

export const jsonBytes = async (value: unknown) =>
  Buffer.concat(await mapPaced(jsonPieces(value), (piece) => Buffer.from(piece)));

export async function readPart({ secretKey, database }: Context, requestId: number, name: string) {
  const pieces: Buffer[] = [];
  const rows = tables(database.reader)
    .selectFrom('change_request_parts')
    .select('content')
    .where((eb) => eb.and({ requestId, name }))
    .orderBy('position')
    .limit(4);
  for (let page = await rows.execute(); page[0]; await giveWay()) {
    for (const { content } of page) pieces.push(Buffer.from(secretKey.decrypt(content), 'base64'));
    page = await rows.where('position', '>=', pieces.length).execute();
  }
  if (pieces.length === 0) throw new Refusal(409, approvalFault('step.forgotten'));
  return Buffer.concat(pieces);
}

export const readJson = async (context: Context, id: number, name: string): Promise<unknown> =>
  JSON.parse(String(await readPart(context, id, name)));

export async function readCall(context: Context, id: number) {
  const call = (await readJson(context, id, 'call')) as Call;
  const uploads = new Map<string, Uint8Array>();
  for (const [index, blob] of call.blobs.entries())
    uploads.set(blob, await readPart(context, id, `file ${index}`));
  return { call, uploads };
}
