import path from 'node:path';
import { normalizePath, parseSync, runnerImport, Visitor, type Plugin } from 'vite';

type Texts = Record<string, string>;

const TABLE = 'src/i18n/englishTexts.ts';
const KEY_PARTS = /^[\w.-]*$/;

/** The strings in the code, each cut where a template has a gap. */
function stringsIn(id: string, code: string): string[][] {
  const strings: string[][] = [];
  new Visitor({
    Literal({ value }) {
      if (typeof value === 'string') strings.push([value]);
    },
    TemplateLiteral: ({ quasis }) => void strings.push(quasis.map(({ value }) => value.raw)),
  }).visit(parseSync(id, code, { lang: 'js' }).program);
  return strings;
}

/** A string names a key, or a group with all its keys. A gap in it stands for anything. */
function keysNamed(parts: string[], keys: string[]): string[] {
  const known = parts.join('');
  if (!KEY_PARTS.test(known) || !known.includes('.') || !/\w/.test(known)) return [];
  const pattern = parts.map((part) => part.replaceAll('.', '\\.')).join('.*');
  const named = new RegExp(`^${pattern}(\\.|$)`);
  return keys.filter((key) => named.test(key));
}

/**
 * Puts each English text into the modules that name its key. So a page downloads only its own
 * texts, and has them as soon as it has its code.
 */
export function textsWhereUsed(): Plugin {
  let table = '';
  let texts: Texts = {};
  let keys: string[] = [];
  const placed = new Set<string>();

  return {
    name: 'pitboss:texts-where-used',
    apply: 'build',
    async buildStart() {
      const { root } = this.environment.config;
      table = normalizePath(path.join(root, TABLE));
      const { module } = await runnerImport<{ englishTexts: Texts }>(table, { root });
      texts = module.englishTexts;
      keys = Object.keys(texts);
    },
    load: {
      filter: { id: new RegExp(`/${TABLE}$`) },
      handler: () => 'export const englishTexts = {};',
    },
    transform: {
      // Once types and JSX are gone.
      order: 'post',
      filter: { id: /\.tsx?$|\/node_modules\/ra-[^/]+\/dist\/.*\.js$/ },
      handler(code, id) {
        // A translation has English's keys without showing them.
        if (/\.(es|ja|ru)\.ts$/.test(id)) return undefined;
        if (id.includes('/node_modules/ra-') && !/['"`]ra\./.test(code)) return undefined;
        const named = stringsIn(id, code).flatMap((parts) => keysNamed(parts, keys));
        if (named.length === 0) return undefined;
        for (const key of named) placed.add(key);
        const own = JSON.stringify(Object.fromEntries(named.map((key) => [key, texts[key]])));
        const from = JSON.stringify(table);
        const adding = `import { englishTexts as $texts } from ${from}; Object.assign($texts, ${own});`;
        return { code: adding + code, map: null };
      },
    },
    buildEnd(error) {
      const lost = keys.filter((key) => !placed.has(key) && !key.startsWith('ra.'));
      if (error || lost.length === 0) return;
      this.error(
        `No module names these texts, so they would be left out: ${lost.join(', ')}. ` +
          'Remove them, or write out the start of their keys, as in `studio.${state}`.',
      );
    },
  };
}
