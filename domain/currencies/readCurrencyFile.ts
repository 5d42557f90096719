import { fileFault } from '../../core/faults/files';
import { FileError } from '../../core/files/FileError';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../core/wire';
import { contentFault } from '../faults';
import type { CurrencyFile } from './entry';
import { jsonEntries } from './jsonEntries';
import { xmlEntries } from './xmlEntries';

export function refuseIfTooLarge(size: number): void {
  if (size > MAX_IMPORT_BYTES) {
    throw new FileError(fileFault('file.tooLarge', { mb: MAX_IMPORT_BYTES / 1024 / 1024 }));
  }
}

/** Reads any format of docs/currencies.md, told apart by content. Throws a `FileError`. */
export function readCurrencyFile(content: string): CurrencyFile {
  const text = content.replace(/\r\n?/g, '\n');
  const first = text.trimStart().charAt(0);
  if (!first) throw new FileError(fileFault('file.empty'));
  if (!'<[{'.includes(first)) throw new FileError(contentFault('rates.unknownFormat'), 1);

  const file = first === '<' ? xmlEntries(text) : { entries: jsonEntries(text) };
  if (file.entries.length > MAX_IMPORT_ROWS) {
    throw new FileError(
      contentFault('rates.tooMany', { limit: MAX_IMPORT_ROWS.toLocaleString('en') }),
    );
  }
  if (!file.entries.some(({ values: { code, ...others } }) => code && Object.keys(others)[0])) {
    const { fault, line } = file.entries.find((entry) => entry.fault) ?? {};
    throw new FileError(fault ?? contentFault('rates.none'), line);
  }
  return file;
}
