import { createCatalog } from '../core/catalog';
import type { Resource } from '../core/resource';
import { BESPOKE_PAGES } from './pages';

/** Every `*.resource.ts` file in this folder. There is no list to add to. */
export const catalog = createCatalog(
  import.meta.glob<Resource>('./*.resource.ts', { eager: true, import: 'default' }),
  BESPOKE_PAGES,
);
