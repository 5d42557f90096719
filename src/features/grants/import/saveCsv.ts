import { CSV_TYPE, writeCsv } from '../../../../core/files/writeCsv';
import { saveFile } from '../../../api/download';

export const saveCsv = (name: string, ...table: Parameters<typeof writeCsv>): void =>
  saveFile(name, new Blob([writeCsv(...table)], { type: CSV_TYPE }));
