import path from 'node:path';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { runnerImport, type Plugin } from 'vite';
import { createAjv } from '../../core/ajv.ts';
import type { Catalog } from '../../core/catalog.ts';
import type { Form } from '../../core/form.ts';
import { iconsAsImports, iconsInSprite, spriteOf } from './declaredIcons.ts';

const ICONS = 'virtual:menu-icons';
const VALIDATORS = 'virtual:validators';

/** Ajv writes `require` calls even in its ES module output. */
function validatorSource({ schema }: Form): string {
  const ajv = createAjv({ messages: false, code: { source: true, esm: true } });
  const imports = new Map<string, string>();
  const code = standaloneCode(ajv, ajv.compile(schema)).replace(
    /require\("([^"]+)"\)/g,
    (_, module: string) => {
      const name = imports.get(module) ?? `required${imports.size}`;
      imports.set(module, name);
      return `exportsOf(${name})`;
    },
  );
  return [
    ...[...imports].map(([module, name]) => `import * as ${name} from '${module}.js';`),
    'const exportsOf = (module) => (module.default?.__esModule ? module.default : module);',
    code,
  ].join('\n');
}

/** By resource, and by `resource/action`. */
const formsOf = ({ resources }: Catalog) =>
  new Map<string, Form>(
    resources.flatMap((resource) => [
      [resource.name, resource] as const,
      ...resource.actions
        .filter(({ input }) => input)
        .map(({ name, form }) => [`${resource.name}/${name}`, form] as const),
    ]),
  );

const indexSource = (catalog: Catalog) =>
  `export default { ${[...formsOf(catalog).keys()]
    .map((name) => `'${name}': () => import('${VALIDATORS}/${name}')`)
    .join(', ')} };`;

/**
 * Derives from the resource files what the console cannot work out at run time: compiled
 * validators, since its CSP forbids `eval`, and just the icons that the menu names.
 */
export function resourceModules(): Plugin {
  let root = '';
  let loading: Promise<Catalog> | undefined;
  const loadCatalog = () =>
    (loading ??= runnerImport<{ catalog: Catalog }>(path.join(root, 'resources/catalog.ts'), {
      root,
    }).then(({ module }) => module.catalog));
  const isOurs = (id: string) => id === ICONS || id.startsWith(VALIDATORS);

  return {
    name: 'pitboss:resource-modules',
    configResolved(config) {
      root = config.root;
    },
    async buildStart() {
      if (this.environment.mode !== 'build') return;
      // Left to the bundler, the one line that matters is lost among stack traces.
      await loadCatalog().catch((error: unknown) => {
        if (!(error instanceof Error) || error.name !== 'DeclarationError') return;
        process.stderr.write(`pitboss: ${error.message}\n`);
        process.exit(1);
      });
    },
    resolveId: (id) => (isOurs(id) ? `\0${id}` : undefined),
    async load(resolvedId) {
      const id = resolvedId.slice(1);
      if (!isOurs(id)) return undefined;
      const catalog = await loadCatalog();
      if (id === ICONS) {
        if (this.environment.mode !== 'build') return iconsAsImports(catalog);
        const file = this.emitFile({ type: 'asset', name: 'icons.svg', source: spriteOf(catalog) });
        return iconsInSprite(catalog, `import.meta.ROLLUP_FILE_URL_${file}`);
      }
      if (id === VALIDATORS) return indexSource(catalog);
      const form = formsOf(catalog).get(id.slice(VALIDATORS.length + 1));
      return form && validatorSource(form);
    },
    hotUpdate({ file }) {
      if (!/^(resources|schemas|core)\//.test(path.posix.relative(root, file))) return undefined;
      loading = undefined;
      this.environment.moduleGraph.invalidateAll();
      this.environment.hot.send({ type: 'full-reload' });
      return [];
    },
  };
}
