import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const isEnglishCode = (file: string) => /\.tsx?$/.test(file) && !/\.(test|es|ja|ru)\./.test(file);

const FILES = ['core', 'domain', 'resources', 'schemas', 'server', 'src'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(isEnglishCode)
    .map((file) => path.resolve(folder, file))
    .map((file) => ({ file, code: readFileSync(file, 'utf8') })),
);

const SOURCE = FILES.map(({ code }) => code).join('\n');

/** How often the code has these very words, in quotes. */
export const timesInSource = (words: string): number =>
  [`'${words}'`, `"${words}"`].reduce((sum, quoted) => sum + SOURCE.split(quoted).length - 1, 0);

/** What can ask for a text. */
export const codeWithoutTexts = (): string =>
  FILES.filter(({ file }) => !/(texts|\.en)\.ts$|\btesting\b/.test(path.relative('', file)))
    .map(({ code }) => code)
    .join('\n');

export const CATALOGUES = FILES.filter(({ code }) => /= defineFaults[(]/.test(code)).map(
  ({ file }) => file,
);
