import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { Router } from '../app/Router';
import { AppRoutes } from '../routes';
import { memoryRouter } from './router';
import { ADMIN } from './signedIn';
import type { CurrentUser } from '../../core/wire';
import { http, HttpResponse } from 'msw';
import { api, server } from './server';

/** The whole console at `path`. `/users/me` answers with the Admin, changed by `me`. */
export function renderConsole(path: string, me: Partial<CurrentUser> | null = {}) {
  if (me) server.use(http.get(api('/users/me'), () => HttpResponse.json({ ...ADMIN, ...me })));
  const router = memoryRouter(path);
  const view = render(
    <StrictMode>
      <Router router={router}>
        <AppRoutes />
      </Router>
    </StrictMode>,
  );
  const address = () => router.state.location.pathname + router.state.location.search;
  return { ...view, router, address, user: userEvent.setup({ delay: null }) };
}
