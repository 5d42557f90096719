import { ThemeProvider } from '@mui/material';
import { lazy, Suspense, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import {
  CoreAdminContext,
  CoreAdminUI,
  CustomRoutes,
  memoryStore,
  Resource,
  useResourceContext,
} from 'react-admin';
import { Navigate, Route, useLocation } from 'react-router';
import { isServed, isSubPage, rightOf, routeOf, type Page } from '../core/pages';
import { catalog } from '../resources/catalog';
import { createAuthProvider, useCan } from './api/authProvider';
import { currentUser, useOptionalUser } from './api/currentUser';
import { createDataProvider } from './api/dataProvider';
import { useLoadedPreferences } from './api/preferences';
import { createQueryClient } from './api/queryClient';
import { Layout } from './app/layout/Layout';
import { useLayoutSettings } from './app/layoutSettings';
import { NotFoundPage } from './app/NotFoundPage';
import { Push } from './app/Push';
import { ErrorScreen, LoadingScreen } from './app/screens';
import { themeOf, useSpokenTheme } from './app/theme/theme';
import type { Slots } from './crud/entity';
import { HistoryContext } from './crud/list/RowActions';
import ResourcePage from './crud/ResourcePage';
import { DeploymentBanner } from './features/aggregator/DeploymentBanner';
import { PaletteButton } from './features/palette/PaletteButton';
import { WelcomePage } from './features/welcome/WelcomePage';
import { useI18n } from './i18n/useI18n';
import { OWN_ROUTES, useOwnTitle } from './ownPages';
import { DialogKeyboard } from './ui/DialogKeyboard';
import { LongWork } from './ui/LongWork';
import { clearToasts } from './api/toast';
import { HeldCalls } from './features/change-requests/HeldCalls';
import { InboxButton } from './features/change-requests/InboxButton';

/** Asks for the right to `path`, or else to the address. */
function Guard({ path, children }: { path?: string; children: ReactNode }) {
  const { pathname } = useLocation();
  return useCan('show', path ?? pathname) ? children : <Navigate replace to="/welcome" />;
}

const PAGES = import.meta.glob<{ default: ComponentType }>('./features/**/page.tsx');

function PageGate({ page, children }: { page: Page; children: ReactNode }) {
  const content = isServed(page, useOptionalUser()?.capabilities) ? children : <NotFoundPage />;
  if (page.open) return content;
  return <Guard path={isSubPage(page) ? rightOf(page) : undefined}>{content}</Guard>;
}

const BESPOKE_ROUTES = catalog.bespoke.map((page) => {
  const load = PAGES[`./features${page.path}/page.tsx`];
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

const SLOTS = import.meta.glob<Slots>('./features/*/slots.tsx', { import: 'default' });

const HistoryDialog = lazy(() => import('./features/audit/HistoryDialog'));

function GuardedResourcePage() {
  const { menu, page: path } = catalog.get(useResourceContext() ?? '');
  return (
    <PageGate page={{ label: '', ...menu, path }}>
      <ResourcePage loadSlots={(name) => SLOTS[`./features/${name}/slots.tsx`]?.()} />
    </PageGate>
  );
}

const GuardedNotFoundPage = () => (
  <Guard>
    <NotFoundPage />
  </Guard>
);

const AlarmBell = lazy(() => import('./features/alarms/AlarmBell'));
const NewestAlarm = lazy(() => import('./features/alarms/NewestAlarm'));

const IfAlarms = ({ children }: { children: ReactNode }) =>
  useCan('getAlarms') && <Suspense>{children}</Suspense>;

const CampaignPage = lazy(() => import('./features/campaigns/CampaignPage'));

const CampaignIfServed = () => (
  <Guard path="/campaigns">
    {useCan('getCampaignSummary') ? <CampaignPage /> : <NotFoundPage />}
  </Guard>
);

const FullLayout = ({ children }: { children: ReactNode }) => (
  <Layout
    title={useOwnTitle()}
    tools={
      <>
        <PaletteButton />
        <InboxButton />
        <IfAlarms>
          <AlarmBell />
        </IfAlarms>
      </>
    }
    news={
      <IfAlarms>
        <NewestAlarm />
      </IfAlarms>
    }
    banners={<DeploymentBanner />}
  >
    {children}
  </Layout>
);

/** No screen shows the usual columns or favourites before the user's own. */
const WithPreferences = ({ children }: { children: ReactNode }) =>
  useLoadedPreferences() ? children : <LoadingScreen />;

/** Made for each sign-in and held in memory only, so nothing of one user is left for the next. */
const createServices = () => ({
  authProvider: createAuthProvider(catalog),
  dataProvider: createDataProvider(catalog),
  queryClient: createQueryClient(),
  store: memoryStore(),
});

/** The pages inside the layout. Only in this folder do the shell and the features meet. */
export default function AdminApp() {
  const [services] = useState(createServices);
  const i18n = useI18n();
  const { darkMode, accent } = useLayoutSettings();
  const theme = useSpokenTheme(themeOf(darkMode ? 'dark' : 'light', accent), i18n);
  useEffect(() => clearToasts, []);
  // react-admin keeps its answers on who may write for minutes.
  useEffect(
    () =>
      currentUser.subscribe(
        () => void services.queryClient.invalidateQueries({ queryKey: ['auth', 'canAccess'] }),
      ),
    [services],
  );

  return (
    <ThemeProvider theme={theme}>
      <CoreAdminContext {...services} i18nProvider={i18n}>
        <DialogKeyboard />
        <LongWork />
        <Push />
        <HeldCalls />
        <HistoryContext value={HistoryDialog}>
          <WithPreferences>
            <CoreAdminUI
              disableTelemetry
              layout={FullLayout}
              error={() => <ErrorScreen />}
              catchAll={GuardedNotFoundPage}
              accessDenied={WelcomePage}
              authenticationError={WelcomePage}
            >
              <CustomRoutes>
                <Route path="/" element={<WelcomePage />} />
                <Route path="/welcome" element={<WelcomePage />} />
                {OWN_ROUTES}
                <Route path="/campaigns/:id" element={<CampaignIfServed />} />
                {BESPOKE_ROUTES}
              </CustomRoutes>
              {catalog.resources
                .filter(({ menu }) => menu)
                .map(({ name }) => (
                  <Resource key={name} name={name} list={GuardedResourcePage} />
                ))}
            </CoreAdminUI>
          </WithPreferences>
        </HistoryContext>
      </CoreAdminContext>
    </ThemeProvider>
  );
}
