import { Box, Breadcrumbs, Link, Typography } from '@mui/material';
import type { Ref } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink, useLocation } from 'react-router';
import { useCapability } from '../../api/capabilities';
import { useDocumentTitle } from '../../ui/useDocumentTitle';
import { labelOf, useCurrentPage } from './pages';
import { useArrival } from './useArrival';

/** The title's key for an address that is not in the menu. */
function useOwnTitle(): string {
  const { pathname } = useLocation();
  if (useCapability('accounts') && /^\/profile\/?$/.test(pathname)) return 'profile.title';
  return /^\/(welcome\/?)?$/.test(pathname) ? 'welcome.title' : 'app.notFound.title';
}

export function PageHeader({ actionsRef }: { actionsRef: Ref<HTMLElement> }) {
  const translate = useTranslate();
  const page = useCurrentPage();
  const ownTitle = useOwnTitle();
  const title = page ? labelOf(page, translate) : translate(ownTitle);
  const group = page?.group && translate(`app.groups.${page.group}`);
  const heading = useArrival();
  useDocumentTitle(title);

  return (
    <Box sx={{ pt: { xs: 2, sm: 2.5 }, pb: 2 }}>
      <Breadcrumbs
        aria-label={translate('app.breadcrumb')}
        sx={{ typography: 'caption', mb: { xs: 0.5, sm: 0 } }}
      >
        <Link component={RouterLink} to="/welcome" color="inherit">
          {translate('app.home')}
        </Link>
        {group && group !== title && <span>{group}</span>}
        <span aria-current="page">{title}</span>
      </Breadcrumbs>
      {/* As high as a button, so that nothing moves when the page adds its actions. */}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, minHeight: 36 }}>
        <Typography
          ref={heading}
          variant="h1"
          tabIndex={-1}
          sx={{ flex: 'auto', py: 0.5, outline: 0 }}
        >
          {title}
        </Typography>
        <Box ref={actionsRef} sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }} />
      </Box>
    </Box>
  );
}
