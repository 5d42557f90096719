import { Box, ButtonBase } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { UNDERLINED } from '../../ui/layout';
import { labelOf, useAllowedPages, useCurrentPage } from './pages';

const TAB = {
  minHeight: 38,
  px: 1.25,
  borderBottom: '2px solid transparent',
  color: 'text.secondary',
  typography: 'button',
  '&:hover': { bgcolor: 'action.hover' },
  '&.Mui-focusVisible': { outlineOffset: -2 },
  '&[aria-current]': { color: 'primary.main', borderColor: 'primary.main' },
};

/** Links to the pages of this one's group. They wrap, so that none is ever out of sight. */
export function PageTabs({ px }: { px: Record<string, number> }) {
  const translate = useTranslate();
  const current = useCurrentPage();
  const pages = useAllowedPages().filter(({ group }) => group && group === current?.group);
  if (pages.length < 2) return null;
  return (
    <Box
      component="nav"
      aria-label={translate('app.tabs')}
      sx={{ ...UNDERLINED, px, bgcolor: 'background.paper' }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', mx: -1.25, mb: '-1px' }}>
        {pages.map((page) => (
          <ButtonBase
            key={page.path}
            component={Link}
            to={page.path}
            aria-current={page === current ? 'page' : undefined}
            sx={TAB}
          >
            {labelOf(page, translate)}
          </ButtonBase>
        ))}
      </Box>
    </Box>
  );
}
