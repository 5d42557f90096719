import { lazy, type ComponentType } from 'react';
import { matchPath, Navigate, Route, useLocation } from 'react-router';
import { REQUESTS_PAGE } from '../core/approvals';
import { PLAYER_READERS } from '../domain/players/pages';
import { useAllows } from './api/authProvider';
import type { Offer } from './api/dataProvider';
import { NotFoundPage } from './app/NotFoundPage';

interface OwnPage {
  path: string;
  /** The key of its title. Without one it has that of the menu's page above it. */
  title?: string;
  /** What the back end must offer. */
  needs: Offer;
  /** The user must be able to open one of these. */
  pages?: readonly string[];
  /** Where to go if the back end lacks it. */
  otherwise?: string;
  Screen: ComponentType;
}

/** The screens that are not in the menu. */
const OWN_PAGES: OwnPage[] = [
  {
    path: '/profile',
    title: 'profile.title',
    needs: 'getProfile',
    Screen: lazy(() => import('./features/profile/ProfilePage')),
  },
  {
    path: `${REQUESTS_PAGE}/:id?`,
    title: 'requests.title',
    needs: 'getRequests',
    Screen: lazy(() => import('./features/change-requests/RequestsPage')),
  },
  {
    path: '/alarms',
    title: 'alarms.title',
    needs: 'getAlarms',
    Screen: lazy(() => import('./features/alarms/AlarmsPage')),
  },
  {
    path: '/operators/:id',
    needs: 'getOperatorSummary',
    pages: ['/operators'],
    otherwise: '/operators',
    Screen: lazy(() => import('./features/operators/page/OperatorPage')),
  },
  {
    path: '/players/:operatorId/:playerId',
    title: 'players.title',
    needs: 'getPlayer',
    pages: PLAYER_READERS,
    Screen: lazy(() => import('./features/players/PlayerPage')),
  },
  {
    path: '/rounds/:roundId',
    title: 'rounds.title',
    needs: 'getRound',
    pages: ['/logs'],
    Screen: lazy(() => import('./features/rounds/RoundPage')),
  },
];

function OwnScreen({ needs, pages, otherwise, Screen }: OwnPage) {
  const allows = useAllows();
  if (pages?.every((page) => !allows('show', page))) return <Navigate replace to="/welcome" />;
  if (allows(needs)) return <Screen />;
  return otherwise ? <Navigate replace to={otherwise} /> : <NotFoundPage />;
}

export const OWN_ROUTES = OWN_PAGES.map((page) => (
  <Route key={page.path} path={page.path} element={<OwnScreen {...page} />} />
));

export function useOwnTitle() {
  const [{ pathname }, allows] = [useLocation(), useAllows()];
  return OWN_PAGES.find(({ path, needs }) => allows(needs) && matchPath(path, pathname))?.title;
}
