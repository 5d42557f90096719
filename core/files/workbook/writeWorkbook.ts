import { Zip, ZipDeflate } from 'fflate';
import { plainDigits } from '../../numbers';
import { asText } from '../../values';
import type { Rows } from '../writeCsv';
import { columnName, CUT_MARK, KEPT_DIGITS, MAX_CELL_LENGTH } from './cells';
import { escapeText, MAIN, RELATIONS, SCHEMAS, workbookXml, XML_START } from './xml';

const OFFICE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const WORKBOOK_TYPE = `${OFFICE}.sheet`;

/** Excel's limits. */
const [MAX_ROWS, MAX_NAME_LENGTH] = [1_048_576, 31];
/** A zip's sizes have 32 bits. */
const MAX_SHEET_BYTES = 2 ** 31;

/** In the order of `STYLES`. Text has the format `@`, so that it stays text when it is edited. */
const [TEXT, HEADING, LONG_NUMBER] = [1, 2, 3];
const style = (format: number, font = 0) =>
  `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
const FONT = '<sz val="11"/><name val="Calibri"/>';
const STYLES = `${XML_START}<styleSheet ${MAIN}>
<fonts count="2"><font>${FONT}</font><font><b/>${FONT}</font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4">${style(0)}${style(49)}${style(49, 1)}${style(1)}</cellXfs>
</styleSheet>`;

const cutTo = (text: string, length: number) =>
  text.slice(0, length).replace(/\p{Surrogate}$/u, '');

/** A spreadsheet would round any other, so it is written as text. */
const isKeptWhole = (value: number) =>
  Math.abs(value) < 10 ** KEPT_DIGITS && Number(value.toPrecision(KEPT_DIGITS)) === value;

function cellXml(value: unknown, at: string, textStyle: number): string {
  if (typeof value === 'number' && isKeptWhole(value)) {
    // Without a format, it would show as 1E+11.
    const long = Number.isInteger(value) && Math.abs(value) >= 1e11 ? ` s="${LONG_NUMBER}"` : '';
    return `<c r="${at}"${long}><v>${value}</v></c>`;
  }
  const whole = typeof value === 'number' ? plainDigits(value) : asText(value);
  if (whole === '') return '';
  const fits = whole.length <= MAX_CELL_LENGTH;
  const text = fits ? whole : cutTo(whole, MAX_CELL_LENGTH - CUT_MARK.length) + CUT_MARK;
  const spaces = /^\s|\s$|\n/.test(text) ? ' xml:space="preserve"' : '';
  return `<c r="${at}" s="${textStyle}" t="inlineStr"><is><t${spaces}>${escapeText(text)}</t></is></c>`;
}

const rowXml = (row: readonly unknown[], line: number, textStyle = TEXT) =>
  `<row r="${line}">${row.map((value, index) => cellXml(value, columnName(index) + line, textStyle)).join('')}</row>`;

/** The header stays in view, and the columns fit the first rows. */
function sheetStart(header: readonly string[], first: Rows): string {
  const columns = header.map((heading, index) => {
    const lengths = first.slice(0, 50).map((row) => asText(row[index]).length);
    const width = Math.min(60, Math.max(8, heading.length, ...lengths) + 3);
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  return `${XML_START}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews><cols>${columns.join('')}</cols><sheetData>${rowXml(header, 1, HEADING)}`;
}

const relationsXml = (targets: [type: string, path: string][]) =>
  `${XML_START}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(
      ([type, path], n) =>
        `<Relationship Id="r${n}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
    )
    .join('')}</Relationships>`;

const sheetPath = (index: number) => `worksheets/sheet${index + 1}.xml`;

/** All the parts but the sheets. */
function frameOf(names: string[]): Record<string, string> {
  const parts = names.map((_, index): [string, string] => ['worksheet', sheetPath(index)]);
  parts.push(['styles', 'styles.xml']);
  const types = [...parts, ['sheet.main', 'workbook.xml']].map(
    ([type, path]) => `<Override PartName="/xl/${path}" ContentType="${OFFICE}.${type}+xml"/>`,
  );
  return {
    '[Content_Types].xml': `${XML_START}<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationsXml([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': workbookXml(names.map((name, index) => ({ name, id: `r${index}` }))),
    'xl/_rels/workbook.xml.rels': relationsXml(parts),
    'xl/styles.xml': STYLES,
  };
}

/** A name that Excel takes, and that no other sheet has. */
function freeName(wanted: string, taken: string[]): string {
  const name = wanted.replace(/[\\/?*[\]:'\p{Cc}]/gu, '_') || 'Sheet';
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` (${number})` : '';
    const free = cutTo(name, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (!taken.some((other) => other.toLowerCase() === free.toLowerCase())) return free;
  }
}

/** Writes a workbook from start to end, and hands its bytes to `take` as they are ready. */
export function workbookWriter(take: (part: Uint8Array<ArrayBuffer>) => void, maxRows = MAX_ROWS) {
  const zip = new Zip((error, part) => {
    if (error) throw error;
    take(part);
  });
  const [names, encoder] = [[] as string[], new TextEncoder()];
  let [file, lines, size]: [ZipDeflate | undefined, number, number] = [undefined, 0, 0];

  function write(xml: string, isLast = false) {
    const bytes = encoder.encode(xml);
    size += bytes.length;
    file?.push(bytes, isLast);
  }
  function begin(path: string) {
    // The server packs on its main thread, and higher levels gain little here.
    zip.add((file = new ZipDeflate(path, { level: 2 })));
    size = 0;
  }
  const endSheet = () => write('</sheetData></worksheet>', true);

  return {
    /** Begins a sheet, and gives what adds to it. Rows that do not fit go on in a further one. */
    sheet(name: string, header: readonly string[], first: Rows) {
      function beginSheet() {
        endSheet();
        begin(`xl/${sheetPath(names.length)}`);
        names.push(freeName(name, names));
        write(sheetStart(header, first));
        lines = 1;
      }
      function add(rows: Rows) {
        for (const row of rows) {
          if (lines >= maxRows || size > MAX_SHEET_BYTES) beginSheet();
          write(rowXml(row, ++lines));
        }
      }
      beginSheet();
      add(first);
      return add;
    },
    end() {
      endSheet();
      for (const [path, xml] of Object.entries(frameOf(names))) {
        begin(path);
        write(xml, true);
      }
      zip.end();
    },
  };
}

export function writeWorkbook(name: string, header: readonly string[], rows: Rows) {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const writer = workbookWriter((part) => parts.push(part));
  writer.sheet(name, header, rows);
  writer.end();
  return parts;
}
