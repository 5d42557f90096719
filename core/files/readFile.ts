import { fileFault } from '../faults/files';
import type { Steps } from '../steps';
import { openArchive } from './archive';
import type { FileContent } from './csvLines';
import { decodeText, isArchive } from './decodeText';
import { FileError } from './FileError';
import { openWorkbook, type WorkbookSheet } from './workbook/openWorkbook';

/** Only the person who has the workbook knows which of its sheets is meant. */
export class SheetError extends FileError {}

/** What the bytes of a file do not say. */
export interface FileChoices {
  encoding?: string;
  sheet?: string;
}

/** The sheets of a workbook, or nothing for any other file. */
export function* sheetsOf(bytes: Uint8Array): Steps<WorkbookSheet[] | undefined> {
  return isArchive(bytes) ? yield* openWorkbook(yield* openArchive(bytes)) : undefined;
}

const MAX_NAMED = 30;

export function chooseSheet(sheets: WorkbookSheet[], wanted?: string): WorkbookSheet {
  // No two names in a workbook differ only in case.
  const form = (name: string) => name.normalize().toLowerCase();
  const [found, another] = sheets.filter(({ name }) => !wanted || form(name) === form(wanted));
  if (found && !another) return found;
  const names = sheets.slice(0, MAX_NAMED).map(({ name }) => `"${name}"`);
  if (sheets.length > MAX_NAMED) names.push('…');
  throw new SheetError(
    wanted && !found
      ? fileFault('workbook.noSuchSheet', { name: wanted.slice(0, 60), names })
      : fileFault('workbook.severalSheets', { names }),
  );
}

/** A workbook's sheet or a text, told apart by content. `readCsv` takes either. */
export function* readFile(bytes: Uint8Array, choices: FileChoices = {}): Steps<FileContent> {
  const sheets = yield* sheetsOf(bytes);
  if (!sheets) return decodeText(bytes, choices.encoding);
  return yield* chooseSheet(sheets, choices.sheet).read();
}
