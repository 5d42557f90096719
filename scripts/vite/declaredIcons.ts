import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { createElement, type ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Catalog } from '../../core/catalog.ts';

const DEFAULT_ICON = 'TableRows';

const require = createRequire(import.meta.url);
const moduleOf = (icon: string) => `@mui/icons-material/${icon}Outlined`;

/** By page path, and by `resource/action`. */
function iconsOf({ pages, resources }: Catalog): [owner: string, icon: string][] {
  const actions = resources.flatMap(({ name, actions: own }) =>
    own.flatMap(({ name: action, icon }) => (icon ? { path: `${name}/${action}`, icon } : [])),
  );
  const folder = path.dirname(require.resolve('@mui/icons-material/package.json'));
  return [...pages, ...actions].map(({ icon = DEFAULT_ICON, path: owner }) => {
    if (existsSync(path.join(folder, `${icon}Outlined.js`))) return [owner, icon];
    throw new Error(
      `The menu entry or button of ${owner} names "${icon}", which is not a Material icon`,
    );
  });
}

/** The module for development and tests. */
export function iconsAsImports(catalog: Catalog): string {
  const icons = iconsOf(catalog);
  const imports = icons.map(([, icon], index) => `import Icon${index} from '${moduleOf(icon)}';`);
  const entries = icons.map(([owner], index) => `${JSON.stringify(owner)}: Icon${index}`);
  return `${imports.join('\n')}\nexport default { ${entries.join(', ')} };`;
}

/** A build has the icons in one picture, which no page waits for and which outlasts most releases. */
export function spriteOf(catalog: Catalog): string {
  const shapes = [...new Set(iconsOf(catalog).map(([, icon]) => icon))].sort().map((icon) => {
    const { default: Icon } = require(moduleOf(icon)) as { default: ComponentType };
    const shape = /<svg[^>]*>(.+)<\/svg>/.exec(renderToStaticMarkup(createElement(Icon)))?.[1];
    if (!shape) throw new Error(`The icon ${icon} has no shape`);
    return `<g id="${icon}">${shape}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg">${shapes.join('')}</svg>`;
}

/** The module for a build. `address` is code that gives the picture's address. */
export const iconsInSprite = (catalog: Catalog, address: string) => `
  import { createSvgIcon } from '@mui/material/utils';
  import { createElement } from 'react';
  const iconOf = (name) => createSvgIcon(createElement('use', { href: ${address} + '#' + name }), name);
  export default Object.fromEntries(
    ${JSON.stringify(iconsOf(catalog))}.map(([owner, name]) => [owner, iconOf(name)]),
  );`;
