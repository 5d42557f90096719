import type { Rows } from '../../core/files/writeCsv';
import type { SheetFormat } from '../../core/files/sheetFormat';
import { saveFile } from './download';

export async function sheetBlob(
  name: string,
  format: SheetFormat,
  header: readonly string[],
  rows: Rows,
): Promise<Blob> {
  if (format === 'csv') {
    const { writeCsv, CSV_TYPE } = await import('../../core/files/writeCsv');
    return new Blob([writeCsv(header, rows)], { type: CSV_TYPE });
  }
  const { writeWorkbook, WORKBOOK_TYPE } = await import('../../core/files/workbook/writeWorkbook');
  return new Blob(writeWorkbook(name, header, rows), { type: WORKBOOK_TYPE });
}

/** Saves a table as CSV or as a workbook. The name gets the format's extension. */
export async function saveSheet(...table: Parameters<typeof sheetBlob>): Promise<void> {
  const [name, format] = table;
  saveFile(`${name}.${format}`, await sheetBlob(...table));
}
