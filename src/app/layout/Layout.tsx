import { Box, Breadcrumbs, Link, Typography, useMediaQuery } from '@mui/material';
import {
  Suspense,
  useEffect,
  useRef,
  useState,
  type MouseEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { useTranslate } from 'react-admin';
import {
  Link as RouterLink,
  matchPath,
  NavigationType,
  useLocation,
  useNavigationType,
} from 'react-router';
import { useOptionalUser } from '../../api/currentUser';
import { useDocumentTitle } from '../../ui/Brand';
import { Inline } from '../../ui/layout';
import { PageActionsSlot } from '../../ui/PageActions';
import { IdleWarning } from '../IdleWarning';
import { changeLayout, useLayoutSettings } from '../layoutSettings';
import { ErrorBoundary, LoadingScreen } from '../screens';
import { FavouriteButton } from './favourites';
import { groupLabelOf, labelOf, useCurrentPage } from './pages';
import { PageTabs } from './PageTabs';
import { Sidebar } from './Sidebar';
import { TopBar } from './TopBar';

/**
 * Gives the ref for the page's heading. A link to another page starts that page at its top, with
 * the focus on the heading, so that nobody has to tab through the rest of the menu.
 */
function useArrival() {
  const heading = useRef<HTMLHeadingElement>(null);
  const { pathname } = useLocation();
  const followedLink = useNavigationType() === NavigationType.Push;
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    if (!followedLink) return;
    document.documentElement.scrollTop = 0;
    // The page may have put the focus somewhere better.
    if (!document.activeElement?.closest('main')) heading.current?.focus({ preventScroll: true });
  }, [pathname, followedLink]);
  return heading;
}

function PageHeader({ own, actionsRef }: { own?: string; actionsRef: Ref<HTMLElement> }) {
  const [translate, page, { pathname }] = [useTranslate(), useCurrentPage(), useLocation()];
  const unlisted = /^\/(welcome\/?)?$/.test(pathname) ? 'welcome.title' : 'app.notFound.title';
  const title = page && !own ? labelOf(page, translate) : translate(own ?? unlisted);
  const group = page && groupLabelOf(page, translate);
  const heading = useArrival();
  // A record's page, such as one operator's, would only keep its list.
  const mayKeep = useOptionalUser() && page && matchPath(page.path, pathname);
  useDocumentTitle(title);

  return (
    <Box sx={{ pt: 1.5, pb: 1.5 }}>
      <Breadcrumbs
        aria-label={translate('app.breadcrumb')}
        sx={{ typography: 'caption', mb: { xs: 0.5, sm: 0 } }}
      >
        <Link component={RouterLink} to="/welcome" color="inherit">
          {translate('app.home')}
        </Link>
        {group && <span>{group}</span>}
        <span aria-current="page">{title}</span>
      </Breadcrumbs>
      {/* As high as a button, so that nothing moves when the page adds its actions. */}
      <Inline sx={{ minHeight: 36 }}>
        <Typography ref={heading} variant="h1" tabIndex={-1} sx={{ py: 0.5, outline: 0 }}>
          {title}
        </Typography>
        <Box sx={{ flex: 'auto' }}>{mayKeep && <FavouriteButton path={page.path} />}</Box>
        <Box ref={actionsRef} sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }} />
      </Inline>
    </Box>
  );
}

const GUTTER = { xs: 1.5, sm: 2.5, xl: 3.5 };

const SKIP_LINK = {
  position: 'fixed',
  top: 8,
  left: 8,
  zIndex: 'tooltip',
  p: 1,
  bgcolor: 'background.paper',
  '&:not(:focus)': { top: -100 },
};

/** Following the link would make a history entry from which the router cannot hold back Back. */
function skipToContent(event: MouseEvent) {
  event.preventDefault();
  document.getElementById('content')?.focus();
}

interface Props {
  /** The key of the title of a screen that is not in the menu. */
  title?: string;
  /** In the top bar, for whoever is signed in. */
  tools: ReactNode;
  /** In the room that the top bar has left. */
  news: ReactNode;
  /** Above every page. */
  banners: ReactNode;
  children: ReactNode;
}

export function Layout({ title, tools, news, banners, children }: Props) {
  const translate = useTranslate();
  const user = useOptionalUser();
  const page = useCurrentPage();
  const [actionsSlot, setActionsSlot] = useState<HTMLElement | null>(null);

  // On a wide screen the menu sits beside the page and its state is a setting; else it covers it.
  const docked = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  const { menuCollapsed } = useLayoutSettings();
  const [covering, setCovering] = useState(false);
  const menuOpen = docked ? !menuCollapsed : covering;
  const toggleMenu = () =>
    docked ? changeLayout({ menuCollapsed: menuOpen }) : setCovering(!menuOpen);

  return (
    <Box sx={{ display: 'flex', minHeight: '100dvh' }}>
      <Link href="#content" onClick={skipToContent} sx={SKIP_LINK}>
        {translate('app.skip')}
      </Link>
      <Sidebar docked={docked} open={menuOpen} onLeave={() => setCovering(false)} />
      <Box sx={{ display: 'flex', flexDirection: 'column', flex: 1, minWidth: 0 }}>
        <TopBar menuOpen={menuOpen} onToggleMenu={toggleMenu} news={user && news}>
          {user && tools}
        </TopBar>
        {banners}
        <PageTabs px={GUTTER} />
        <Box component="main" id="content" tabIndex={-1} sx={{ flex: 1, px: GUTTER, outline: 0 }}>
          <PageHeader own={title} actionsRef={setActionsSlot} />
          <PageActionsSlot value={actionsSlot}>
            <ErrorBoundary key={page?.path}>
              <Suspense fallback={<LoadingScreen />}>{children}</Suspense>
            </ErrorBoundary>
          </PageActionsSlot>
        </Box>
        <Box
          component="footer"
          sx={{ px: GUTTER, py: 2, typography: 'caption', color: 'text.secondary' }}
        >
          {translate('ui.product')} · {translate('app.build', { id: BUILD_ID })}
        </Box>
      </Box>
      {user && <IdleWarning />}
    </Box>
  );
}
