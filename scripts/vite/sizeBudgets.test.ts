import { randomBytes } from 'node:crypto';
import { build } from 'vite';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { temporaryProject } from '../testing/temporaryProject';
import { sizeBudgets } from './sizeBudgets';

/** Random text, which gzip cannot shrink below its bytes. */
const weighing = (kb) => `window.weight = '${randomBytes(kb * 1000).toString('base64')}';`;

function buildWith(...budgets) {
  const root = temporaryProject({
    'index.html':
      '<script src="/plain.js" vite-ignore></script><script type="module" src="/main.js"></script>',
    'public/plain.js': weighing(5),
    'main.js': `${weighing(10)} window.pages = [() => import('./list.js'), () => import('./editor.js')];`,
    'list.js': `import './shared.js'; ${weighing(20)}`,
    'editor.js': `import './shared.js'; ${weighing(80)}`,
    'shared.js': weighing(40),
  });
  return build({ root, configFile: false, logLevel: 'silent', plugins: [sizeBudgets(budgets)] });
}

let write;
beforeEach(() => {
  write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
});
afterEach(() => write.mockRestore());

it('counts what a page loads at once, and nothing that loads later', async () => {
  await buildWith(
    { name: 'Entry', maxKb: 18, modules: [] },
    { name: 'List', maxKb: 80, modules: ['list.js'] },
  );
  expect(write.mock.calls.flat()).toEqual([
    expect.stringMatching(/^Entry: 1[567]\.\d kB .*budget 18 kB/),
    expect.stringMatching(/^List: 7[5-9]\.\d kB .*budget 80 kB/),
  ]);
});

it('fails the build when a page is over its budget', async () => {
  await expect(buildWith({ name: 'List', maxKb: 74, modules: ['list.js'] })).rejects.toThrow(
    /List: .* is over its budget of 74 kB/,
  );
});

it('fails the build when a named module is not in it', async () => {
  await expect(buildWith({ name: 'List', maxKb: 500, modules: ['moved.js'] })).rejects.toThrow(
    'names moved.js, which is not in the build',
  );
});
