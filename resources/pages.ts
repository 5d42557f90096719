import type { Page } from '../core/pages';

/** Every `*.page.ts` file in this folder: the screens that are not generated from a resource. */
export const BESPOKE_PAGES = Object.values(
  import.meta.glob<Page>('./*.page.ts', { eager: true, import: 'default' }),
);
