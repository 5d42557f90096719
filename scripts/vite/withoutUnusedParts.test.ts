import { build } from 'vite';
import { expect, it } from 'vitest';
import { temporaryProject } from '../testing/temporaryProject';
import { standIn, withoutUnusedParts } from './withoutUnusedParts';

const LIBRARY = `import { big, small } from './parts.js';
export const show = (wide) => (wide ? big() : small());`;
const CUT = { file: 'library/index.js', digest: '4e7766e1', edits: [standIn('big')] };

function buildWith(library: string, cut = CUT) {
  const root = temporaryProject({
    'index.html': '<script type="module" src="/main.js"></script>',
    'main.js': `import { show } from 'library'; window.show = show;`,
    'node_modules/library/index.js': library,
    'node_modules/library/parts.js': `export const big = () => 'BIG', small = () => 'SMALL';`,
  });
  const plugins = [withoutUnusedParts([cut])];
  return build({ root, configFile: false, logLevel: 'silent', plugins });
}

it('leaves out the named part, and only that', async () => {
  const [{ code }] = (await buildWith(LIBRARY)).output;
  expect(code).toContain('SMALL');
  expect(code).not.toContain('BIG');
  expect(code).toContain('The build leaves out big');
});

it('fails the build when an upgrade has changed or moved the file', async () => {
  await expect(buildWith(`${LIBRARY} big();`)).rejects.toThrow('library/index.js has changed');
  await expect(buildWith(LIBRARY, { ...CUT, file: 'library/old.js' })).rejects.toThrow(
    'library/old.js is not in the build',
  );
});
