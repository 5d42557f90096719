import { faultAt, type Fault } from '../../../../core/faults/fault';
import { openArchive, unpackWhole, type Packed } from '../../../../core/files/archive';
import type { FileContent } from '../../../../core/files/csvLines';
import { decodeText, EncodingError, isArchive } from '../../../../core/files/decodeText';
import { FileError } from '../../../../core/files/FileError';
import { chooseSheet, type FileChoices } from '../../../../core/files/readFile';
import { openWorkbook } from '../../../../core/files/workbook/openWorkbook';
import type { Steps } from '../../../../core/steps';
import { isWholeExport, tableIdIn } from '../../../../domain/limits/exportNames';
import { limitFault } from '../../../../domain/limits/faults';
import { readLimitsFile, type LimitsFile } from '../../../../domain/limits/limitsFile';
import { fieldError } from '../../../refusal';
import { refuseTooMany } from '../store';

/** Limits, and the tables that they go to. Only a part of a whole export has a name. */
export interface Part {
  name?: string;
  tables: number[];
  file: LimitsFile;
}

interface Source {
  name: string;
  read(): Steps<FileContent>;
}

/** Folders, and what Windows and macOS add to a zip by themselves. */
const LITTER = /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

const filesIn = (archive: Packed[], encoding?: string): Source[] =>
  archive
    .filter(({ name }) => !LITTER.test(name))
    .map((file) => ({
      name: file.name.slice(file.name.lastIndexOf('/') + 1).slice(0, 120),
      *read() {
        if (!/\.csv$/i.test(file.name)) throw new FileError(limitFault('limitFile.notCsv'));
        return decodeText(yield* unpackWhole(file), encoding);
      },
    }));

function* partsOf(sources: Source[], chosen: number[]) {
  const [parts, names] = [[] as Part[], new Map<number, string>()];
  let count = 0;
  for (const source of sources) {
    const [{ name }, tableId] = [source, tableIdIn(source.name)];
    try {
      if (tableId === undefined) throw new FileError(limitFault('limitFile.noTableId'));
      if (chosen.length > 0 && !chosen.includes(tableId)) continue;
      const other = names.get(tableId);
      if (other) throw new FileError(limitFault('limitFile.sameTable', { name: other }));
      names.set(tableId, name);
      const file = yield* readLimitsFile(yield* source.read());
      refuseTooMany((count += file.count));
      parts.push({ name, tables: [tableId], file });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const Named = error instanceof EncodingError ? EncodingError : FileError;
      throw new Named(faultAt(name, error.fault));
    }
  }
  const lacking = chosen.filter((tableId) => !names.has(tableId));
  const none = limitFault('limitFile.lacksTables', { ids: lacking.slice(0, 20) });
  if (parts.length === 0) throw new FileError(lacking[0] ? none : limitFault('limitFile.empty'));
  const remarks = parts.flatMap(({ name = '', file }) =>
    file.warnings.map((warning) => faultAt(name, warning)),
  );
  return { parts, warnings: [...(lacking.length > 0 ? [none] : []), ...remarks.slice(0, 20)] };
}

/**
 * One table's file goes to all the chosen tables. In an operator's whole export, each file or sheet
 * goes to the table that it is named after, and a choice of tables only narrows that.
 */
export function* readLimitsUpload(
  bytes: Uint8Array,
  { encoding, sheet }: FileChoices,
  tables: number[],
): Steps<{ parts: Part[]; warnings: Fault[] }> {
  const archive = isArchive(bytes) ? yield* openArchive(bytes) : undefined;
  const sheets = archive && (yield* openWorkbook(archive));
  // `decodeText` has the words for an OpenDocument file, which is a zip too.
  if (archive && !sheets && archive[0]?.name !== 'mimetype')
    return yield* partsOf(filesIn(archive, encoding), tables);
  const isWhole = sheets && !sheet && isWholeExport(sheets.map(({ name }) => name));
  if (isWhole && (sheets.length > 1 || tables.length === 0)) return yield* partsOf(sheets, tables);

  const content = sheets ? yield* chooseSheet(sheets, sheet).read() : decodeText(bytes, encoding);
  if (tables.length === 0) throw fieldError({ tables: limitFault('limitFile.noTables') });
  const file = yield* readLimitsFile(content);
  return { parts: [{ tables, file }], warnings: file.warnings };
}
