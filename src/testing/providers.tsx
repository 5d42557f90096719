import { ThemeProvider } from '@mui/material';
import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { CoreAdminContext, memoryStore, type DataProvider } from 'react-admin';
import { Route, Routes } from 'react-router';
import type { Catalog } from '../../core/catalog';
import type { CurrentUser } from '../../core/wire';
import { catalog as realCatalog } from '../../resources/catalog';
import { createAuthProvider } from '../api/authProvider';
import { useOptionalUser } from '../api/currentUser';
import { createDataProvider } from '../api/dataProvider';
import { createQueryClient } from '../api/queryClient';
import { Router } from '../app/Router';
import { themeOf } from '../app/theme/theme';
import { createI18nProvider } from '../i18n/i18nProvider';
import { shownLanguage } from '../i18n/language';
import { DialogKeyboard } from '../ui/DialogKeyboard';
import { LongWork } from '../ui/LongWork';
import { Toasts } from '../ui/Toasts';
import { memoryRouter } from './router';
import { signInAs } from './signedIn';

interface Options {
  /** Changes to the signed-in Admin. */
  user?: Partial<CurrentUser>;
  path?: string;
  dataProvider?: DataProvider;
  /** What `canAccess` knows. */
  catalog?: Catalog;
  /** Otherwise a busy machine would give any test a second Cancel button. */
  withLongWork?: boolean;
}

const WhileSignedIn = ({ children }: { children: ReactNode }) => useOptionalUser() && children;

/** Renders a component with all that the shell gives it, but without the layout. */
export function renderWithProviders(ui: ReactNode, options: Options = {}) {
  const { user, path = '/', dataProvider, catalog = realCatalog, withLongWork } = options;
  signInAs(user);
  const queryClient = createQueryClient();
  const element = (
    <ThemeProvider theme={themeOf('light', 'warning')}>
      <CoreAdminContext
        authProvider={createAuthProvider(catalog)}
        dataProvider={dataProvider ?? createDataProvider(catalog)}
        i18nProvider={createI18nProvider(shownLanguage.get())}
        queryClient={queryClient}
        store={memoryStore()}
      >
        <WhileSignedIn>{ui}</WhileSignedIn>
        <DialogKeyboard />
        {withLongWork && <LongWork />}
        <Toasts />
      </CoreAdminContext>
    </ThemeProvider>
  );
  const router = memoryRouter(path);
  const view = render(
    <Router router={router}>
      <Routes>
        <Route path="*" element={element} />
      </Routes>
    </Router>,
  );
  return { ...view, router, queryClient, user: userEvent.setup() };
}
