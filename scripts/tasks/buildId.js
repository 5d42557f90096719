import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { inProject, readJson, ROOT } from './commands.js';

/** Such as `1.2.0+3f9c2ab`. Outside a git checkout, or without git, the version alone. */
export function buildId() {
  const { version } = /** @type {{ version: string }} */ (readJson(inProject('package.json')));
  // Git would otherwise answer for any repository that this folder happens to be inside.
  if (!existsSync(inProject('.git'))) return version;
  const git = spawnSync('git', ['rev-parse', '--short', 'HEAD'], { cwd: ROOT, encoding: 'utf8' });
  return git.status === 0 ? `${version}+${git.stdout.trim()}` : version;
}
