import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { SHEET_FORMATS, type SheetFormat } from '../../core/files/sheetFormat';
import { WORKBOOK_TYPE, workbookWriter } from '../../core/files/workbook/writeWorkbook';
import { CSV_TYPE, csvRows, writeCsv, type Rows } from '../../core/files/writeCsv';
import { giveWay, inBatches } from '../pace';
import { sendFile } from './queries';

/** Joins an export's input. */
export const FORMAT = {
  format: Type.Optional(Type.Enum(SHEET_FORMATS, { description: 'Without it, CSV.' })),
};

type Several<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface Table {
  name: string;
  header: readonly string[];
  /** Read only as fast as the caller takes the file. */
  pages: Several<Iterable<Rows[number]>>;
}

const ROWS_A_TURN = 50;

async function* paced(pages: Table['pages']) {
  for await (const page of pages) {
    for (const rows of inBatches(page, ROWS_A_TURN)) {
      yield rows;
      await giveWay();
    }
  }
}

export async function* csvOf({ header, pages }: Table) {
  yield writeCsv(header, []);
  for await (const rows of paced(pages)) yield csvRows(rows);
}

async function* workbookOf(tables: Several<Table>) {
  const ready: Uint8Array[] = [];
  const writer = workbookWriter((part) => ready.push(part));
  for await (const { name, header, pages } of tables) {
    const parts = paced(pages);
    const add = writer.sheet(name, header, (await parts.next()).value ?? []);
    for await (const rows of parts) {
      add(rows);
      yield* ready.splice(0);
    }
    yield* ready.splice(0);
  }
  writer.end();
  yield* ready;
}

/** With a sheet for each table. */
export const sendWorkbook = (reply: FastifyReply, name: string, tables: Several<Table>) =>
  sendFile(reply, `${name}.xlsx`, WORKBOOK_TYPE, workbookOf(tables));

export const sendTable = (reply: FastifyReply, table: Table, format: SheetFormat = 'csv') =>
  format === 'csv'
    ? sendFile(reply, `${table.name}.csv`, CSV_TYPE, csvOf(table))
    : sendWorkbook(reply, table.name, [table]);
