import ExpandMore from '@mui/icons-material/ExpandMore';
import {
  alpha,
  Box,
  ButtonBase,
  Collapse,
  Drawer,
  ThemeProvider,
  type SxProps,
  type Theme,
} from '@mui/material';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import icons from 'virtual:menu-icons';
import { MENU_GROUPS, type MenuGroup, type Page } from '../../../core/pages';
import { serverNow } from '../../api/serverClock';
import { Brand } from '../../ui/Brand';
import { CopyButton } from '../../ui/CopyButton';
import { setGroupOpen, useLayoutSettings } from '../layoutSettings';
import { themeOf } from '../theme/theme';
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

function MenuEntries({ pages, onChoose }: { pages: Page[]; onChoose: () => void }) {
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

function MenuSection({ group, onChoose }: { group: MenuGroup; onChoose: () => void }) {
  const pages = useAllowedPages().filter((page) => page.group === group);
  const translate = useTranslate();
  const open = !useLayoutSettings().closedGroups.includes(group);
  const current = useCurrentPage();
  useEffect(() => {
    if (current?.group === group) setGroupOpen(group, true);
  }, [current, group]);
  if (pages.length === 0) return null;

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

function MainMenu({ onChoose }: { onChoose: () => void }) {
  const translate = useTranslate();
  const ungrouped = useAllowedPages().filter(({ group }) => !group);
  return (
    <Box
      component="nav"
      aria-label={translate('app.menu')}
      sx={{ flex: 1, minHeight: 120, overflowY: 'auto', mt: 0.5, px: 1.5, pb: 2 }}
    >
      {ungrouped.length > 0 && <MenuEntries pages={ungrouped} onChoose={onChoose} />}
      {MENU_GROUPS.map((group) => (
        <MenuSection key={group} group={group} onChoose={onChoose} />
      ))}
    </Box>
  );
}

const utcText = (ms: number) => new Date(ms).toISOString().slice(0, 19).replace('T', ' ');
const localText = (ms: number) => utcText(ms - new Date(ms).getTimezoneOffset() * 60_000);
const readClocks = () => ({ server: utcText(serverNow()), local: localText(Date.now()) });

function Clock({ name, time }: { name: string; time: string }) {
  const translate = useTranslate();
  const label = translate(`app.clocks.${name}.label`);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
      <div>
        <Box sx={{ fontSize: '0.6875rem', color: 'text.secondary' }}>{label}</Box>
        <Box
          role="timer"
          aria-label={label}
          sx={{ typography: 'body2', fontWeight: 500, fontVariantNumeric: 'tabular-nums' }}
        >
          {time}
        </Box>
      </div>
      <CopyButton text={time} label={translate(`app.clocks.${name}.copy`)} />
    </Box>
  );
}

/** The time is this component's own state, so a tick renders nothing else. */
function Clocks() {
  const [times, setTimes] = useState(readClocks);
  useEffect(() => {
    // Aimed at the turn of each second, since an interval drifts and skips some.
    const timer = setTimeout(() => setTimes(readClocks()), 1000 - (Date.now() % 1000));
    return () => clearTimeout(timer);
  }, [times]);

  return (
    <Box
      sx={{
        display: 'grid',
        gap: 0.75,
        mx: 1.5,
        mb: 1,
        p: '8px 6px 8px 12px',
        borderRadius: 1,
        bgcolor: 'action.hover',
      }}
    >
      <Clock name="server" time={times.server} />
      <Clock name="local" time={times.local} />
    </Box>
  );
}

const WIDTH = 248;

interface Props {
  docked: boolean;
  open: boolean;
  /** A page was chosen, or the menu was dismissed. */
  onLeave: () => void;
}

export function Sidebar({ docked, open, onLeave }: Props) {
  const translate = useTranslate();
  const { sidebar, accent } = useLayoutSettings();
  if (docked && !open) return null;
  return (
    <ThemeProvider theme={themeOf(sidebar, accent)}>
      <Drawer
        variant={docked ? 'permanent' : 'temporary'}
        open={open}
        onClose={onLeave}
        sx={{ width: docked ? WIDTH : undefined, flexShrink: 0 }}
        slotProps={{
          paper: {
            component: docked ? 'aside' : 'div',
            'aria-label': translate('app.sidebar'),
            sx: { width: WIDTH, colorScheme: sidebar },
          },
        }}
      >
        <Box sx={{ display: 'flex', flex: '0 0 56px', px: 2.5 }}>
          <Brand />
        </Box>
        <Clocks />
        <MainMenu onChoose={onLeave} />
      </Drawer>
    </ThemeProvider>
  );
}
