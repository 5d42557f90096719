import { lazy, Suspense } from 'react';
import { useRoutes } from 'react-router';
import { SIGN_ON_PATH } from '../core/wire';
import { Appearance } from './app/Appearance';
import { ErrorBoundary, LoadingScreen } from './app/screens';
import { SessionGate } from './app/SessionGate';
import { LoginPage } from './features/auth/LoginPage';
import { ForgotPasswordPage, ResetPasswordPage } from './features/auth/passwordPages';
import { showWholeLanguage } from './i18n/loadLanguage';

// react-admin, the resources and most of a language stay out of the sign-in page's download.
const AdminApp = lazy(async () => {
  const [app] = await Promise.all([import('./AdminApp'), showWholeLanguage()]);
  return app;
});

const SignOnPage = lazy(async () => {
  const [page] = await Promise.all([import('./features/auth/SignOnPage'), showWholeLanguage()]);
  return page;
});

const ROUTES = [
  { path: '/login', element: <LoginPage /> },
  {
    path: SIGN_ON_PATH,
    element: (
      <Suspense fallback={<LoadingScreen />}>
        <SignOnPage />
      </Suspense>
    ),
  },
  { path: '/forgot-password', element: <ForgotPasswordPage /> },
  { path: '/reset-password/:token', element: <ResetPasswordPage /> },
  {
    path: '*',
    element: (
      <SessionGate>
        <Suspense fallback={<LoadingScreen />}>
          <AdminApp />
        </Suspense>
      </SessionGate>
    ),
  },
].map(({ path, element }) => ({
  path,
  element: <ErrorBoundary key={path}>{element}</ErrorBoundary>,
}));

/** The pages outside the layout. Those inside it are in AdminApp. */
export const AppRoutes = () => <Appearance>{useRoutes(ROUTES)}</Appearance>;
