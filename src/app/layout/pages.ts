import type { TranslateFunction } from 'react-admin';
import { matchPath, useLocation } from 'react-router';
import { isServed, rightOf, routeOf, type Page } from '../../../core/pages';
import { catalog } from '../../../resources/catalog';
import { useAllows } from '../../api/authProvider';
import { useOptionalUser } from '../../api/currentUser';

export const labelOf = (page: Page, translate: TranslateFunction): string =>
  translate(`pages.${page.path.slice(1)}`, { _: page.label });

/** Nothing where it would only repeat the page's own name. */
export function groupLabelOf(page: Page, translate: TranslateFunction): string | undefined {
  const label = page.group && translate(`app.groups.${page.group}`);
  return label === labelOf(page, translate) ? undefined : label;
}

/** The menu's pages that the user may open. */
export function useAllowedPages(): Page[] {
  const [user, allows] = [useOptionalUser(), useAllows()];
  return catalog.pages.filter(
    (page) =>
      isServed(page, user?.capabilities) && (user ? allows('show', rightOf(page)) : page.open),
  );
}

const patternOf = (page: Page) =>
  catalog.bespoke.includes(page) ? routeOf(page) : `${page.path}/*`;

/** The menu's page that the address is on, or under: of several, the longest. */
export function useCurrentPage(): Page | undefined {
  const { pathname } = useLocation();
  const capabilities = useOptionalUser()?.capabilities;
  const [page] = catalog.pages
    .filter((each) => matchPath(patternOf(each), pathname))
    .sort((a, b) => b.path.length - a.path.length);
  return page && isServed(page, capabilities) ? page : undefined;
}
