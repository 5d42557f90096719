import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

type Edit = (code: string) => string;

interface Cut {
  /** From `node_modules`. */
  file: string;
  /** Of the file as it was when someone last checked that the edits are safe. */
  digest: string;
  edits: Edit[];
}

const NOTHING = '() => null';

/** Gives an imported name another value, so that the bundler drops what it stood for. */
export const standIn =
  (name: string, value = `() => { throw new Error('The build leaves out ${name}'); }`): Edit =>
  (code) =>
    `const ${name} = ${value};` +
    (code.includes(`import ${name} from`)
      ? code.replace(`import ${name} from`, `import _${name} from`)
      : code.replace(new RegExp(`\\b${name}\\b`), `${name} as _${name}`));

const swap =
  (from: string, to: string): Edit =>
  (code) =>
    code.replace(from, to);

const TABLE = 'ra-ui-materialui/dist/list/datatable';

/** What libraries import for cases that the console does not have, or does not have at once. */
const CUTS: Cut[] = [
  // `RecordTable` has its own head, body, empty state, ticks and choice of columns.
  {
    file: `${TABLE}/DataTable.js`,
    digest: 'c2b02e8c',
    edits: [
      ...[
        'BulkActionsToolbar',
        'BulkDeleteButton',
        'DataTableBody',
        'DataTableHead',
        'DataTableLoading',
        'DataTableNumberColumn',
        'ListNoResults',
      ].map((name) => standIn(name)),
      standIn('ColumnsSelector', NOTHING),
    ],
  },
  {
    file: `${TABLE}/DataTableColumn.js`,
    digest: '8dfc0772',
    edits: [standIn('ColumnsSelectorItem'), standIn('DataTableHeadCell')],
  },
  {
    file: `${TABLE}/DataTableRow.js`,
    digest: 'bbb55964',
    edits: [standIn('Collapse'), standIn('ExpandRowButton'), standIn('SelectRowCheckbox')],
  },
  // The console has its own export.
  {
    file: 'ra-core/dist/controller/list/useListController.js',
    digest: 'd9b86eca',
    edits: [standIn('defaultExporter', 'false')],
  },
  // Titles come from the declarations, and are never guessed from a resource's name.
  {
    file: 'ra-core/dist/core/useGetResourceLabel.js',
    digest: '889a5562',
    edits: [swap('humanize(inflect(resource, count))', 'resource')],
  },
  // react-admin makes a router only where it finds none.
  {
    file: 'ra-core/dist/routing/adapters/reactRouterProvider.js',
    digest: '5513a3d3',
    edits: [
      standIn('createHashRouter'),
      swap('createElement(ReactRouterProvider,', 'createElement(createHashRouter,'),
      standIn('useBlocker'),
    ],
  },
  // The same library twice: react-admin's core has moved to a fork.
  {
    file: 'ra-data-simple-rest/dist/index.js',
    digest: '9cb37393',
    edits: [swap("'query-string'", "'@marmelab/query-string'")],
  },
  // Polyfills of what every supported browser has.
  {
    file: 'node-polyglot/index.js',
    digest: '950e24c4',
    edits: [
      swap("require('object.entries')", 'Object.entries'),
      swap("require('hasown')", 'Object.hasOwn'),
    ],
  },
  // Our themes have no CSS variables.
  {
    file: '@mui/material/styles/createTheme.mjs',
    digest: 'e7bfd7c8',
    edits: [standIn('createThemeWithVars')],
  },
  {
    file: '@mui/material/styles/ThemeProvider.mjs',
    digest: '98daa198',
    edits: [standIn('CssVarsProvider')],
  },
  // Nor ripples.
  {
    file: '@mui/material/ButtonBase/ButtonBase.mjs',
    digest: '013d1c46',
    edits: [standIn('TouchRipple', NOTHING)],
  },
  // Not needed until a tooltip or a select opens.
  {
    file: '@mui/material/Popper/BasePopper.mjs',
    digest: '84771e8d',
    edits: [
      swap(
        "import { createPopper } from '@popperjs/core';",
        `import { deferredPopper } from '/src/ui/deferredPopper.ts';
        const createPopper = deferredPopper(async () => (await import('@popperjs/core')).createPopper);`,
      ),
    ],
  },
];

/** Keeps those parts out of the download. If an upgrade changes or moves a file, the build fails. */
export function withoutUnusedParts(cuts = CUTS): Plugin {
  const pending = new Set(cuts);
  const advice = 'Check its entry in scripts/vite/withoutUnusedParts.ts';
  return {
    name: 'pitboss:without-unused-parts',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: cuts.map(({ file }) => new RegExp(`/node_modules/${file}$`)) },
      handler(code, id) {
        const cut = cuts.find(({ file }) => id.endsWith(`/node_modules/${file}`));
        if (!cut) return undefined;
        pending.delete(cut);
        const digest = createHash('sha256').update(code).digest('hex').slice(0, 8);
        if (digest !== cut.digest) {
          this.error(`${cut.file} has changed. ${advice}, then set the digest to ${digest}.`);
        }
        return { code: cut.edits.reduce((edited, edit) => edit(edited), code), map: null };
      },
    },
    buildEnd(error) {
      const [missed] = pending;
      if (missed && !error) this.error(`${missed.file} is not in the build. ${advice}.`);
    },
  };
}
