import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import path from 'node:path';

/** @param {string} file */
const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .replaceAll('\\\n', '')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));

/**
 * What Docker would send to the build. It knows only the forms that our .dockerignore has.
 * @param {string} checkout
 * @param {string} context
 */
function copyContext(checkout, context) {
  const [all, ...rules] = linesOf(path.join(checkout, '.dockerignore'));
  assert.equal(all, '*');
  const left = rules.filter((rule) => !rule.startsWith('!'));
  /** @param {string} file */
  const filter = (file) =>
    !left.some((rule) => path.matchesGlob(path.relative(checkout, file), rule));
  for (const name of rules.flatMap((rule) => /^!(.+)/.exec(rule)?.[1] ?? []))
    cpSync(path.join(checkout, name), path.join(context, name), { recursive: true, filter });
}

/**
 * Does each step of the Dockerfile without an engine, with `<place>/root` as the image's `/`.
 * Returns the last of each instruction, with its paths moved there.
 * @param {string} checkout
 * @param {string} place
 */
export function followDockerfile(checkout, place) {
  const [context, root] = [path.join(place, 'context'), path.join(place, 'root')];
  copyContext(checkout, context);
  /** @param {string} text */
  const moved = (text, to = root) => text.replace(/(?<=^|[ =])\/(?=opt|usr|var)/g, `${to}/`);
  /** @type {Partial<Record<string, string>>} */
  let last = {};
  for (const line of linesOf(path.join(checkout, 'Dockerfile'))) {
    const [name = '', ...words] = line.split(/ +/);
    const cwd = last.WORKDIR ?? root;
    if (name === 'FROM') {
      if (last.FROM) renameSync(root, path.join(place, last.FROM.split(' AS ')[1] ?? ''));
      mkdirSync(moved('/usr/local/bin'), { recursive: true });
      last = {};
    }
    const text = (last[name] = moved(words.join(' ')));
    if (name === 'WORKDIR') mkdirSync(text, { recursive: true });
    if (name === 'RUN') {
      // Only root can give a folder away.
      const command = process.getuid?.() === 0 ? text : text.replace(/ -[og] \d+/g, '');
      execFileSync('sh', ['-c', command], { cwd, stdio: 'inherit' });
    }
    if (name === 'COPY') {
      const stage = /^--from=(.+)/.exec(words[0] ?? '')?.[1];
      const target = path.resolve(cwd, words.at(-1) ?? '');
      for (const source of words.slice(stage ? 1 : 0, -1)) {
        const from = path.join(stage ? path.join(place, stage) : context, source);
        const to = statSync(from).isFile() ? path.join(target, path.basename(from)) : target;
        cpSync(from, to, { recursive: true, verbatimSymlinks: true });
      }
    }
  }
  return { last, moved };
}
