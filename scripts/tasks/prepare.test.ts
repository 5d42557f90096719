import { expect, it } from 'vitest';
import { mustBuild } from './prepare';

const FROM_GIT = { npm_command: 'install', _PACOTE_NO_PREPARE_: 'git+file:///pitboss' };

it.each([
  [{ npm_command: 'pack' }, true],
  [{ npm_command: 'install', npm_config_global: 'true' }, true],
  [{ npm_command: 'ci' }, false],
  [FROM_GIT, false],
])('installs the build tools for %j: %s', (env, wanted) => expect(mustBuild(env)).toBe(wanted));

it('refuses a global install from a git URL, and says what works', () => {
  expect(() => mustBuild({ ...FROM_GIT, npm_config_global: 'true' })).toThrow(
    'npm pack --allow-git=all <URL>',
  );
});
