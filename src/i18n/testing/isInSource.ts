import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const isEnglishCode = (file: string) => /\.tsx?$/.test(file) && !/\.(test|es|ja|ru)\./.test(file);

const SOURCE = ['core', 'domain', 'resources', 'schemas', 'server', 'src']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter(isEnglishCode)
      .map((file) => readFileSync(path.join(folder, file), 'utf8')),
  )
  .join('\n');

/** The code may put it together from two pieces. */
function isWritten(part: string): boolean {
  const words = part.trim().split(/,? /);
  const has = (piece: string[]) => SOURCE.includes(piece.join(' '));
  return (
    SOURCE.includes(part.trim()) ||
    words.some((_, at) => has(words.slice(at)) && has(words.slice(0, at)))
  );
}

/** Whether the code still says what stands between a message's placeholders. */
export const isInSource = (message: string): boolean => message.split(/%\{\w+\}/).every(isWritten);
