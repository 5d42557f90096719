import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { readFile } from '../files/readFile';
import { workbookWriter } from '../files/workbook/writeWorkbook';
import { atOnce } from '../steps';
import { wholeCsv } from './wholeCsv';

/** Saved by LibreOffice 7.4. */
export const savedWorkbook = (name: string) =>
  new Uint8Array(readFileSync(`${import.meta.dirname}/libreoffice/${name}.xlsx`));

export const rowsIn = (bytes: Uint8Array, sheet?: string) =>
  wholeCsv(atOnce(readFile(bytes, { sheet }))).rows.map(({ cells }) => ({ ...cells }));

type Table = [header: string[], ...rows: unknown[][]];

export function workbookOf(sheets: Record<string, Table>, maxRows?: number) {
  const parts: Uint8Array[] = [];
  const writer = workbookWriter((part) => parts.push(part), maxRows);
  for (const [name, [header, ...rows]] of Object.entries(sheets)) writer.sheet(name, header, rows);
  writer.end();
  return new Uint8Array(Buffer.concat(parts));
}

interface Parts {
  /** The cells' `s` counts these from 1. A number is a built-in format. */
  formats?: (string | number)[];
  strings?: string;
  settings?: string;
  after?: string;
}

/** A workbook with the heading `a` in A1, and these rows of XML below it. */
export function rawWorkbook(rows: string, parts: Parts = {}) {
  const { formats = [], strings = '', settings = '', after = '' } = parts;
  const escaped = (code: string) => code.replaceAll('"', '&quot;');
  const codes = formats.map((code, index) =>
    typeof code === 'string'
      ? `<numFmt numFmtId="${200 + index}" formatCode="${escaped(code)}"/>`
      : '',
  );
  const styles = formats.map(
    (code, index) => `<xf numFmtId="${typeof code === 'string' ? 200 + index : code}"/>`,
  );
  const relations = ['worksheet', 'styles', 'sharedStrings'].map(
    (type) => `<Relationship Id="${type}" Type="x/${type}" Target="/xl/${type}.xml"/>`,
  );
  const files = {
    'xl/workbook.xml': `<workbook>${settings}<sheets><sheet name="One" r:id="worksheet"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relations.join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs><xf/>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/worksheet.xml': `<worksheet><sheetData><row><c t="str"><v>a</v></c></row>${rows}</sheetData>${after}</worksheet>`,
  };
  const packed = Object.entries(files).map(([name, xml]) => [name, strToU8(xml)] as const);
  return zipSync({ ...unzipSync(workbookOf({})), ...Object.fromEntries(packed) });
}
