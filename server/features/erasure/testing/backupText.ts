import { inflateRawSync } from 'node:zlib';
import { readArchive } from '../../../backup/archive';
import { backupOf } from '../../../testing/storedData';

/** All that a new backup holds, by table, with what is compressed, encrypted or in base64 opened. */
export async function backupText(data, secretKey) {
  function opened(value) {
    if (typeof value !== 'string') return String(value);
    const text = secretKey.decrypt(value);
    const bytes = Buffer.from(text, 'base64');
    try {
      return String(inflateRawSync(bytes));
    } catch {
      return `${text} ${text === value ? '' : String(bytes)}`;
    }
  }
  const tables: Record<string, string> = {};
  for await (const { name, bytes } of readArchive(await backupOf(data))) {
    const [folder, table] = name.split('/');
    if (folder !== 'tables') continue;
    const rows = String(bytes).trim().split('\n');
    tables[table] =
      `${tables[table] ?? ''} ${rows.flatMap((row) => JSON.parse(row).map(opened)).join(' ')}`;
  }
  return (word: string) =>
    Object.keys(tables)
      .filter((table) => tables[table].toLowerCase().includes(word.toLowerCase()))
      .sort();
}
