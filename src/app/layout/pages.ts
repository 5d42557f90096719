import { matchPath, useLocation } from 'react-router';
import type { TranslateFunction } from 'react-admin';
import type { Page } from '../../../core/pages';
import { catalog } from '../../../resources/catalog';

export const labelOf = (page: Page, translate: TranslateFunction): string =>
  translate(`pages.${page.path.slice(1)}`, { _: page.label });

/** The menu's page that the address is on, or under. */
export function useCurrentPage(): Page | undefined {
  const { pathname } = useLocation();
  return catalog.pages.find(({ path }) => matchPath({ path, end: false }, pathname));
}
