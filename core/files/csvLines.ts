import Papa from 'papaparse';

/** One record of a CSV text. A quoted cell can make it span several lines; `line` is the first. */
export interface CsvLine {
  line: number;
  cells: string[];
  /** Its quotes do not pair up, so neither it nor what follows can be trusted. */
  isBroken: boolean;
}

const LINE_BREAK = /\r\n?|\n/g;

/** Visits each record that is not blank, until `visit` gives false. */
export function eachCsvLine(
  text: string,
  delimiter: string,
  visit: (record: CsvLine) => boolean,
): void {
  // The parser knows one line ending per file. Those inside cells are put back as they were.
  const breaks = text.matchAll(LINE_BREAK);
  let next = 1;
  const passBreak = () => {
    next++;
    return breaks.next().value?.[0] ?? '\n';
  };
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimiter,
    newline: '\n',
    // It would split the whole text into lines before the first can be refused.
    fastMode: false,
    step({ data, errors }, parser) {
      const line = next;
      const cells = data.map((cell) => cell.replaceAll('\n', passBreak));
      passBreak();
      const isBroken = errors.length > 0;
      const isBlank = !isBroken && cells.every((cell) => cell.trim() === '');
      if (!isBlank && !visit({ line, cells, isBroken })) parser.abort();
    },
  });
}
