import type { Plugin } from 'vite';

const NOTHING = '() => null';

/**
 * What react-admin's list imports as defaults, where the console has its own export, choice of
 * columns and bulk actions. Each file exports its own name, and this is what that becomes.
 */
const STAND_INS: Record<string, string> = {
  'ra-core/dist/export/defaultExporter': 'false',
  'ra-ui-materialui/dist/button/BulkDeleteButton': NOTHING,
  'ra-ui-materialui/dist/list/BulkActionsToolbar': NOTHING,
  'ra-ui-materialui/dist/list/datatable/ColumnsSelector': NOTHING,
  'ra-ui-materialui/dist/list/datatable/ColumnsSelectorItem': NOTHING,
};

/** Keeps them, and the libraries that only they need, out of the first list's download. */
export const withoutUnusedParts = (): Plugin => ({
  name: 'pitboss:without-unused-parts',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: Object.keys(STAND_INS).map((file) => new RegExp(`/node_modules/${file}\\.js$`)) },
    handler(id) {
      const file = id.replace(/.*\/node_modules\/|\.js$/g, '');
      return `export const ${file.split('/').at(-1)} = ${STAND_INS[file]};`;
    },
  },
});
