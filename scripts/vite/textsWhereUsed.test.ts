import { build } from 'vite';
import { expect, it } from 'vitest';
import { temporaryProject } from '../testing/temporaryProject';
import { textsWhereUsed } from './textsWhereUsed';

const TEXTS = {
  'list.title': 'Studios',
  'list.titleHint': 'All of them',
  'state.open': 'Open',
  'state.closed': 'Closed',
  'steps.approve.done': 'Approved',
  'leave.question': 'Leave?',
};

/** The texts in each chunk. */
async function textsOf(modules: Record<string, string>) {
  const imports = Object.keys(modules).map((file) => `() => import('./${file}')`);
  const root = temporaryProject({
    'index.html': '<script type="module" src="/main.ts"></script>',
    'main.ts': `import { englishTexts } from './src/i18n/englishTexts.ts';
      window.app = [englishTexts, ${imports.join()}];`,
    'src/i18n/englishTexts.ts': `export const englishTexts = ${JSON.stringify(TEXTS)};`,
    ...modules,
  });
  const plugins = [textsWhereUsed()];
  const { output } = await build({ root, configFile: false, logLevel: 'silent', plugins });
  const found = ({ code }) => Object.values(TEXTS).filter((text) => code.includes(text));
  return Object.fromEntries(
    output.filter(({ code }) => code).map((chunk) => [chunk.name, found(chunk)]),
  );
}

it('gives each module the texts that it names whole, by their group, or with a gap', async () => {
  expect(
    await textsOf({
      'whole.ts': `show('list.title', 'list');`,
      'group.ts': `show('steps.approve', 'list.titleHint');`,
      'gaps.ts': 'show(`state.${state}`, `${words}.question`, `${name}.${format}`);',
    }),
  ).toEqual({
    index: [],
    whole: ['Studios'],
    group: ['All of them', 'Approved'],
    gaps: ['Open', 'Closed', 'Leave?'],
  });
});

it('fails the build for a text that no module names', async () => {
  await expect(
    textsOf({ 'page.ts': 'show(`list.${a}`, `steps.${b}`, `leave.${c}`, "state." + d);' }),
  ).rejects.toThrow('left out: state.open, state.closed.');
});
