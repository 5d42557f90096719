import { fileFault } from '../faults/files';
import { fold } from '../values';
import { eachCsvLine, type CsvLine } from './csvLines';
import { FileError } from './FileError';

export interface CsvColumns {
  /** The header is the first line that has all of these. Whatever is above it is a title. */
  required?: readonly string[];
  optional?: readonly string[];
  /** Other headings that stand for a column. */
  aliases?: Partial<Record<string, readonly string[]>>;
  /** A file without a header has the required columns, in their order. */
  headerMayLack?: boolean;
}

export interface CsvHeader extends CsvLine {
  delimiter: string;
  /** Known columns in the caller's spelling, others as written. */
  names: string[];
}

const DELIMITERS = [';', ',', '\t'];
const SEARCHED_CHARACTERS = 200_000;
const SEARCHED_LINES = 50;
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[;,\t]*(?=[\r\n]|$)/i;

/** `Player ID`, `player_id` and `playerId` are one heading. */
const plain = (heading: string) => fold(heading).replace(/[\s_"-]/g, '');

function namer({ required = [], optional = [], aliases = {} }: CsvColumns) {
  const known = new Map(
    [...required, ...optional].flatMap((name) =>
      [name, ...(aliases[name] ?? [])].map((heading) => [plain(heading), name] as const),
    ),
  );
  return (heading: string) => known.get(plain(heading)) ?? heading.trim();
}

/** Finds the header, and with it the delimiter: the one that shows the most required columns. */
export function findCsvHeader(text: string, columns: CsvColumns): CsvHeader {
  const [separatorLine = '', declared] = SEPARATOR_LINE.exec(text) ?? [];
  const start = text.slice(separatorLine.length, SEARCHED_CHARACTERS);
  const nameOf = namer(columns);
  const candidates: (CsvHeader & { missing: string[] })[] = [];
  for (const delimiter of declared ? [declared] : DELIMITERS) {
    let seen = 0;
    eachCsvLine(start, delimiter, (record) => {
      const names = record.cells.map(nameOf);
      const missing = (columns.required ?? []).filter((name) => !names.includes(name));
      candidates.push({ ...record, delimiter, names, missing });
      return missing.length > 0 && ++seen < SEARCHED_LINES;
    });
  }
  const [best] = candidates.toSorted(
    (a, b) =>
      a.missing.length - b.missing.length || a.line - b.line || b.names.length - a.names.length,
  );
  if (!best) throw new FileError(fileFault('file.empty'));
  const { required = [], headerMayLack } = columns;
  // One heading alone could be a value.
  if (headerMayLack && required.length - best.missing.length < 2) {
    const fitting = (delimiter: string) =>
      candidates.filter(
        (each) => each.delimiter === delimiter && each.cells.length >= required.length,
      ).length;
    const [delimiter = ';'] = (declared ? [declared] : DELIMITERS).toSorted(
      (a, b) => fitting(b) - fitting(a),
    );
    return { line: declared ? 1 : 0, cells: [], isBroken: false, delimiter, names: [...required] };
  }
  if (best.missing.length > 0) {
    const missing = best.missing.map((name) => `"${name}"`);
    throw new FileError(fileFault('csv.noColumn', { names: missing }), best.line);
  }
  if (new Set(best.names.filter(Boolean)).size < best.names.filter(Boolean).length) {
    const twice = best.names.find((name, index) => name && best.names.indexOf(name) < index);
    throw new FileError(fileFault('csv.columnTwice', { name: twice ?? '' }), best.line);
  }
  return best;
}
