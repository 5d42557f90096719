import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

const NOT_BUILT = /\.test\.|^testing$/;

/**
 * @param {string} root
 * @param {string} entry
 * @returns {string[]}
 */
function filesOf(root, entry) {
  const found = statSync(path.join(root, entry), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [entry] : [];
  return readdirSync(path.join(root, entry))
    .filter((name) => !NOT_BUILT.test(name))
    .sort()
    .flatMap((name) => filesOf(root, `${entry}/${name}`));
}

/**
 * A hash of the names and contents of these files and folders, without their tests. Unlike
 * modification times, it survives a checkout or a copy and notices a removed file.
 * @param {string} root
 * @param {string[]} entries
 * @param {unknown} [settings]
 */
export function fingerprint(root, entries, settings = null) {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const file of entries.flatMap((entry) => filesOf(root, entry))) {
    const content = readFileSync(path.join(root, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}
