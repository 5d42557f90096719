import type { Said } from '../../../../../core/faults/fault';
import { FileError } from '../../../../../core/files/FileError';
import { readFile } from '../../../../../core/files/readFile';
import { atOnce } from '../../../../../core/steps';
import { MAX_IMPORT_BYTES } from '../../../../../core/wire';
import type { ImportKind } from '../../../../../domain/grants/columns';
import { readGrantsFile, type GrantsFile } from '../../../../../domain/grants/readGrantsFile';
import { messageOf } from '../../../../api/messageOf';
import { checkedRow, type Row } from '../rows';

/** Few enough for the page to take in without a noticeable pause. */
const ROWS_A_MESSAGE = 2000;
const TOO_LARGE = 'The file has more rows than one import can carry. Split it in two or more';

export interface Job {
  kind: ImportKind;
  file: Blob;
  isCharged?: boolean;
}

export type Notes = Omit<GrantsFile, 'pieces'>;
export type Reading = { rows: Row[] } | { notes: Notes } | { failure: Said };

async function read({ kind, file, isCharged }: Job) {
  if (file.size > MAX_IMPORT_BYTES) throw new FileError(TOO_LARGE);
  const content = atOnce(readFile(new Uint8Array(await file.arrayBuffer())));
  const { pieces, ...notes } = atOnce(readGrantsFile(kind, content, isCharged));
  const rows = [...pieces()].flat();
  // As JSON, each row repeats the headings.
  const body = JSON.stringify(rows.map(({ line, cells }) => ({ id: line, ...cells })));
  if (new TextEncoder().encode(body).length > MAX_IMPORT_BYTES) throw new FileError(TOO_LARGE);
  return { rows, notes };
}

/** Tells the checked rows in parts and then the notes, or why the file cannot be used. */
export async function readRows(job: Job, tell: (reading: Reading) => void): Promise<void> {
  try {
    const { rows, notes } = await read(job);
    for (let start = 0; start < rows.length; start += ROWS_A_MESSAGE) {
      const part = rows.slice(start, start + ROWS_A_MESSAGE);
      tell({ rows: part.map((row) => checkedRow(job.kind, { ...row, isCharged: job.isCharged })) });
    }
    tell({ notes });
  } catch (error) {
    tell({ failure: error instanceof FileError ? error.fault : messageOf(error) });
  }
}
