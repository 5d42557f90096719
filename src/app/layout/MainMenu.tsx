import ExpandMore from '@mui/icons-material/ExpandMore';
import { alpha, Box, ButtonBase, Collapse, type SxProps, type Theme } from '@mui/material';
import { useEffect } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import icons from 'virtual:menu-icons';
import { MENU_GROUPS, type MenuGroup, type Page } from '../../../core/pages';
import { setGroupOpen, useLayoutSettings } from '../layoutSettings';
import { labelOf, useAllowedPages, useCurrentPage } from './pages';

const ROW = {
  width: '100%',
  px: 1.25,
  borderRadius: 1,
  fontFamily: 'inherit',
  textAlign: 'left',
  '&:hover': { bgcolor: 'action.hover' },
  '&.Mui-focusVisible': { outlineOffset: -2 },
};

const HEADING: SxProps<Theme> = {
  ...ROW,
  justifyContent: 'space-between',
  minHeight: 30,
  mt: 1,
  color: 'text.secondary',
  fontSize: '0.6875rem',
  fontWeight: 600,
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
};

const ENTRY: SxProps<Theme> = {
  ...ROW,
  justifyContent: 'flex-start',
  gap: 1.25,
  minHeight: { xs: 42, md: 34 },
  fontSize: '0.84375rem',
  fontWeight: 500,
  '& svg': { fontSize: 18, color: 'text.secondary' },
  '&[aria-current]': { bgcolor: ({ palette }) => alpha(palette.primary.main, 0.12) },
  '&[aria-current], &[aria-current] svg': { color: 'primary.main' },
};

const LIST = {
  display: 'grid',
  gap: '2px',
  m: 0,
  p: 0,
  listStyle: 'none',
  // The current entry comes into view with its neighbour, or its heading.
  '& li': { scrollMarginBlock: 48 },
};

const scrollToEntry = (entry: HTMLElement | null) => {
  entry?.scrollIntoView({ block: 'nearest' });
};

interface Props {
  group: MenuGroup;
  pages: Page[];
  onChoose: () => void;
}

function MenuEntries({ pages, onChoose }: Omit<Props, 'group'>) {
  const translate = useTranslate();
  const current = useCurrentPage();
  return (
    <Box component="ul" sx={LIST}>
      {pages.map((page) => {
        const Icon = icons[page.path];
        return (
          <li key={page.path} ref={page === current ? scrollToEntry : undefined}>
            <ButtonBase
              component={Link}
              to={page.path}
              aria-current={page === current ? 'page' : undefined}
              onClick={onChoose}
              sx={ENTRY}
            >
              {Icon && <Icon />}
              {labelOf(page, translate)}
            </ButtonBase>
          </li>
        );
      })}
    </Box>
  );
}

function MenuSection({ group, pages, onChoose }: Props) {
  const translate = useTranslate();
  const open = !useLayoutSettings().closedGroups.includes(group);
  const current = useCurrentPage();
  useEffect(() => {
    if (current?.group === group) setGroupOpen(group, true);
  }, [current, group]);

  return (
    <>
      <ButtonBase aria-expanded={open} onClick={() => setGroupOpen(group, !open)} sx={HEADING}>
        {translate(`app.groups.${group}`)}
        <ExpandMore sx={{ fontSize: 16, rotate: open ? '0deg' : '-90deg', transition: '150ms' }} />
      </ButtonBase>
      <Collapse in={open} timeout={150} unmountOnExit>
        <MenuEntries pages={pages} onChoose={onChoose} />
      </Collapse>
    </>
  );
}

export function MainMenu({ onChoose }: { onChoose: () => void }) {
  const translate = useTranslate();
  const allowed = useAllowedPages();
  const ungrouped = allowed.filter(({ group }) => !group);
  return (
    <Box
      component="nav"
      aria-label={translate('app.menu')}
      sx={{ flex: 1, minHeight: 120, overflowY: 'auto', mt: 0.5, px: 1.5, pb: 2 }}
    >
      {ungrouped.length > 0 && <MenuEntries pages={ungrouped} onChoose={onChoose} />}
      {MENU_GROUPS.map((group) => {
        const pages = allowed.filter((page) => page.group === group);
        return (
          pages.length > 0 && (
            <MenuSection key={group} group={group} pages={pages} onChoose={onChoose} />
          )
        );
      })}
    </Box>
  );
}
