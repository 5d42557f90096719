import ExpandMore from '@mui/icons-material/ExpandMore';
import { alpha, Box, ButtonBase, type SxProps, type Theme } from '@mui/material';
import { useEffect } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import icons from 'virtual:menu-icons';
import { JOBS, type Page } from '../../../core/pages';
import { setGroupOpen, useLayoutSettings } from '../layoutSettings';
import { useFavourites } from './favourites';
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
  display: 'flex',
  minHeight: { xs: 32, md: 24 },
  mt: 0.5,
  color: 'text.secondary',
  fontSize: '0.6875rem',
  fontWeight: 600,
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
};

const ENTRY: SxProps<Theme> = {
  ...ROW,
  justifyContent: 'flex-start',
  display: 'flex',
  gap: 1,
  minHeight: { xs: 42, md: 27 },
  fontSize: '0.8125rem',
  fontWeight: 500,
  lineHeight: 1.1,
  '& svg': { fontSize: 17, color: 'text.secondary' },
  '&[aria-current]': {
    bgcolor: ({ palette }) => alpha(palette.primary.main, 0.12),
    fontWeight: 650,
  },
  '&[aria-current], &[aria-current] svg': { color: 'primary.main' },
};

interface Props {
  /** Each entry's pages: one, or those that it opens as tabs. */
  entries: Page[][];
  onChoose: () => void;
}

function Entries({ entries, onChoose }: Props) {
  const translate = useTranslate();
  const current = useCurrentPage();
  return (
    <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {entries.map((pages) => {
        const [first, second] = pages;
        if (!first) return null;
        const Icon = icons[first.path];
        const isHere = pages.some((page) => page === current);
        return (
          <li key={first.path}>
            <ButtonBase
              component={Link}
              to={first.path}
              data-pages={pages.map(({ path }) => path).join(' ')}
              title={second && pages.map((page) => labelOf(page, translate)).join(' · ')}
              aria-current={first === current ? 'page' : isHere || undefined}
              onClick={onChoose}
              sx={ENTRY}
            >
              {Icon && <Icon />}
              {second ? translate(`app.groups.${first.group}`) : labelOf(first, translate)}
            </ButtonBase>
          </li>
        );
      })}
    </Box>
  );
}

/** `name` is the key of its heading. */
function Section({ name, entries, onChoose }: Props & { name: string }) {
  const translate = useTranslate();
  const open = !useLayoutSettings().closedGroups.includes(name);
  const current = useCurrentPage();
  const shown = entries.flat().find((page) => page === current);
  useEffect(() => {
    if (shown) setGroupOpen(name, true);
  }, [shown, name]);
  if (entries.flat().length === 0) return null;

  return (
    <>
      <ButtonBase aria-expanded={open} onClick={() => setGroupOpen(name, !open)} sx={HEADING}>
        {translate(name)}
        <ExpandMore sx={{ fontSize: 16, rotate: open ? '0deg' : '-90deg', transition: '150ms' }} />
      </ButtonBase>
      {open && <Entries entries={entries} onChoose={onChoose} />}
    </>
  );
}

const alone = (pages: Page[]) => pages.map((page) => [page]);

export function MainMenu({ onChoose }: Pick<Props, 'onChoose'>) {
  const translate = useTranslate();
  const pages = useAllowedPages();
  const { paths } = useFavourites();
  const favourites = paths.flatMap((path) => pages.filter((page) => page.path === path));
  const ungrouped = pages.filter(({ group }) => !group);
  return (
    <Box
      component="nav"
      aria-label={translate('app.menu')}
      sx={{ flex: 1, minHeight: 120, overflowY: 'auto', mt: 0.75, px: 1, pb: 0.5 }}
    >
      {ungrouped.length > 0 && <Entries entries={alone(ungrouped)} onChoose={onChoose} />}
      <Section name="app.favourites" entries={alone(favourites)} onChoose={onChoose} />
      {JOBS.map(({ job, groups }) => (
        <Section
          key={job}
          name={`app.jobs.${job}`}
          entries={groups.map((group) => pages.filter((page) => page.group === group))}
          onChoose={onChoose}
        />
      ))}
    </Box>
  );
}
