import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { temporaryProject } from '../testing/temporaryProject';
import { inProject } from './commands';
import { isInstalled } from './install';

const lockOf = (packages) =>
  JSON.stringify({
    packages: Object.fromEntries(
      Object.entries(packages).map(([name, entry]) => [`node_modules/${name}`, entry]),
    ),
  });

const server = { version: '1.0.0' };
const tool = { version: '2.0.0', dev: true };
const LOCK = {
  'package-lock.json': lockOf({ server, tool, binary: { version: '3.0.0', optional: true } }),
};

const installed = (packages, onDisk = Object.keys(packages)) => ({
  'node_modules/.package-lock.json': lockOf(packages),
  ...Object.fromEntries(onDisk.map((name) => [`node_modules/${name}/package.json`, '{}'])),
});

it.each([
  ['a fresh clone', {}, false, false],
  ['all but the optional packages', installed({ server, tool }), true, true],
  ['an install without the tools', installed({ server }), true, false],
  ['another version', installed({ server: { version: '0.9.0' }, tool }), false, false],
  ['a removed folder', installed({ server, tool }, ['tool']), false, false],
])('judges %s', (_, files, canServe, canBuild) => {
  const root = temporaryProject({ ...LOCK, ...files });
  expect(isInstalled({ root, dev: false })).toBe(canServe);
  expect(isInstalled({ root, dev: true })).toBe(canBuild);
});

it('keeps registry addresses out of the lock file, so that it works behind any mirror', () => {
  expect(readFileSync(inProject('package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

// An npm from before `allowScripts` runs the install scripts that the lock file announces, also for
// an install from a git URL. Cypress's would make each of those depend on its large download.
it('has no "hasInstallScript" line for Cypress in the lock file', () => {
  const { packages } = JSON.parse(readFileSync(inProject('package-lock.json'), 'utf8'));
  expect(packages['node_modules/cypress']).not.toHaveProperty('hasInstallScript');
});
