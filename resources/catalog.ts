import { createCatalog } from '../core/catalog';
import type { Resource } from '../core/resource';

/** Every `*.resource.ts` file in this folder. There is no list to add to. */
export const catalog = createCatalog(
  import.meta.glob<Resource>('./*.resource.ts', { eager: true, import: 'default' }),
);
