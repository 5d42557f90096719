import { lazy, type ComponentType, type ReactNode } from 'react';
import { Route } from 'react-router';
import { isServed, isSubPage, rightOf, routeOf, type Page } from '../../core/pages';
import { catalog } from '../../resources/catalog';
import { useOptionalUser } from '../api/currentUser';
import { Guard } from './Guard';
import { NotFoundPage } from './NotFoundPage';

const PAGES = import.meta.glob<{ default: ComponentType }>('../features/**/page.tsx');

function PageGate({ page, children }: { page: Page; children: ReactNode }) {
  const content = isServed(page, useOptionalUser()?.capabilities) ? children : <NotFoundPage />;
  if (page.open) return content;
  return <Guard path={isSubPage(page) ? rightOf(page) : undefined}>{content}</Guard>;
}

export const BESPOKE_ROUTES = catalog.bespoke.map((page) => {
  const load = PAGES[`../features${page.path}/page.tsx`];
  if (!load) throw new Error(`The page ${page.path} needs src/features${page.path}/page.tsx`);
  const Screen = lazy(load);
  return (
    <Route
      key={page.path}
      path={routeOf(page)}
      element={
        <PageGate page={page}>
          <Screen />
        </PageGate>
      }
    />
  );
});
