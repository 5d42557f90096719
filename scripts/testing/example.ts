import { cpSync, mkdtempSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { inProject, ROOT } from '../tasks/commands.js';

export const EXAMPLE_FILE = 'resources/studios.resource.ts';

/** The guide's first TypeScript block under a heading, exactly as a reader would paste it. */
export function exampleSource(heading = '# Adding an entity'): string {
  const guide = readFileSync(inProject('docs/developers/adding-an-entity.md'), 'utf8');
  const source = /```ts\r?\n(.*?)```/s.exec(guide.slice(guide.indexOf(heading)))?.[1];
  if (!source) throw new Error('docs/developers/adding-an-entity.md has no example');
  return source;
}

const NOT_SOURCE = /^(\.git|node_modules|dist|data|data-demo|cypress)$/;

/** A temporary copy of the project, which shares the installed packages. */
export function copyProject(): string {
  const copy = mkdtempSync(path.join(tmpdir(), 'pitboss-copy-'));
  for (const name of readdirSync(ROOT).filter((each) => !NOT_SOURCE.test(each))) {
    cpSync(inProject(name), path.join(copy, name), { recursive: true });
  }
  symlinkSync(inProject('node_modules'), path.join(copy, 'node_modules'), 'junction');
  return copy;
}
