import AccountCircle from '@mui/icons-material/AccountCircleOutlined';
import BugReport from '@mui/icons-material/BugReportOutlined';
import Logout from '@mui/icons-material/LogoutOutlined';
import MenuIcon from '@mui/icons-material/Menu';
import Person from '@mui/icons-material/PersonOutlined';
import Translate from '@mui/icons-material/TranslateOutlined';
import Tune from '@mui/icons-material/TuneOutlined';
import {
  Box,
  Button,
  Chip,
  Divider,
  IconButton,
  ListSubheader,
  Menu,
  MenuItem,
  Tooltip,
  Typography,
  type IconButtonProps,
  type MenuProps,
} from '@mui/material';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useI18nProvider, useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router';
import { useCan } from '../../api/authProvider';
import { getConfig } from '../../api/config';
import { useOptionalUser } from '../../api/currentUser';
import { logOut } from '../../api/tokens';
import { chosenLocale, LANGUAGES, LOCALES } from '../../i18n/locales';
import { debugToggle, useDebugTools, useMayDebug } from '../../ui/useDebugTools';
import { useLayoutSettings } from '../layoutSettings';
import { loginPath } from '../redirect';
import { coloursOf } from '../theme/palette';

const SettingsDrawer = lazy(() => import('./SettingsDrawer'));

/** A grey that shows on every navbar colour. */
export const BAR_HIGHLIGHT = 'rgba(128, 134, 148, 0.18)';

/** `label` is a text's key. */
function BarButton({ label, ...props }: IconButtonProps & { label: string }) {
  const translate = useTranslate();
  return (
    <Tooltip title={translate(label)}>
      <IconButton
        color="inherit"
        sx={{
          '& svg': { fontSize: 20 },
          '&:hover, &[aria-pressed=true]': { bgcolor: BAR_HIGHLIGHT },
        }}
        {...props}
      />
    </Tooltip>
  );
}

/** Hangs under its button, and is open while it has one. */
const BarMenu = (props: Omit<MenuProps, 'open'>) => (
  <Menu
    open={Boolean(props.anchorEl)}
    anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
    transformOrigin={{ vertical: -6, horizontal: 'right' }}
    slotProps={{ paper: { sx: { minWidth: 180 } } }}
    {...props}
  />
);

function LanguageMenu() {
  const translate = useTranslate();
  const active = useI18nProvider().getLocale();
  const offered = useDebugTools() ? LOCALES : LANGUAGES;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <BarButton
        label="app.language"
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Translate />
      </BarButton>
      <BarMenu anchorEl={anchor} onClose={() => setAnchor(null)}>
        {offered.map((locale) => (
          <MenuItem
            key={locale}
            role="menuitemradio"
            aria-checked={locale === active}
            selected={locale === active}
            onClick={() => {
              chosenLocale.set(locale);
              setAnchor(null);
            }}
          >
            {translate(`app.languages.${locale}`)}
          </MenuItem>
        ))}
      </BarMenu>
    </>
  );
}

/** The user's name has no room there. */
const NARROWEST = '@media (max-width: 359.95px)';

function UserMenu() {
  const translate = useTranslate();
  const location = useLocation();
  const username = useOptionalUser()?.username;
  const hasProfile = useCan('getProfile');
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  if (username === undefined) {
    return (
      <Button color="inherit" component={Link} to={loginPath(location)}>
        {translate('auth.signIn')}
      </Button>
    );
  }
  return (
    <>
      <Button
        color="inherit"
        aria-haspopup="menu"
        aria-label={translate('app.account', { username })}
        startIcon={<AccountCircle />}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{
          '&:hover': { bgcolor: BAR_HIGHLIGHT },
          [NARROWEST]: { minWidth: 36, p: 0, pl: 1.25 },
        }}
      >
        <Box
          component="span"
          sx={{
            maxWidth: { xs: 72, sm: 220 },
            overflow: 'hidden',
            textOverflow: 'ellipsis',
            [NARROWEST]: { display: 'none' },
          }}
        >
          {username}
        </Box>
      </Button>
      <BarMenu anchorEl={anchor} onClose={() => setAnchor(null)}>
        <ListSubheader role="none" sx={{ py: 0.5, typography: 'caption' }}>
          {translate('app.signedInAs')}
          <Typography sx={{ color: 'text.primary', fontWeight: 600 }}>{username}</Typography>
        </ListSubheader>
        <Divider component="li" sx={{ my: 0.5 }} />
        {hasProfile && (
          <MenuItem component={Link} to="/profile" onClick={() => setAnchor(null)} sx={{ gap: 1 }}>
            <Person color="action" sx={{ fontSize: 18 }} />
            {translate('profile.title')}
          </MenuItem>
        )}
        <MenuItem onClick={() => void logOut()} sx={{ gap: 1 }}>
          <Logout color="action" sx={{ fontSize: 18 }} />
          {translate('app.logOut')}
        </MenuItem>
      </BarMenu>
    </>
  );
}

interface Props {
  menuOpen: boolean;
  onToggleMenu: () => void;
  news: ReactNode;
  /** Stands before the bar's own buttons. */
  children?: ReactNode;
}

export function TopBar({ menuOpen, onToggleMenu, news, children }: Props) {
  const translate = useTranslate();
  const { navbar, accent } = useLayoutSettings();
  const mayDebug = useMayDebug();
  const debugging = useDebugTools();
  const [settingsOpen, setSettingsOpen] = useState<boolean>();
  const { paper, text, fill, ink } = coloursOf('dark', accent);
  const colours = {
    light: { bgcolor: 'background.paper', color: 'text.primary' },
    dark: { bgcolor: paper, color: text },
    accent: { bgcolor: fill, color: ink },
  };

  return (
    <Box
      component="header"
      sx={{
        ...colours[navbar],
        position: 'sticky',
        top: 0,
        zIndex: 'appBar',
        display: 'flex',
        alignItems: 'center',
        gap: 0.5,
        height: 56,
        px: { xs: 0.5, sm: 1.5, lg: 2.5 },
        borderBottom: 1,
        borderColor: navbar === 'light' ? 'divider' : 'transparent',
        '& button.Mui-focusVisible': { outlineColor: 'currentColor' },
        // All of its buttons must fit on the narrowest phone.
        '@media (max-width: 400px)': { gap: 0, '& .MuiIconButton-root': { p: 0.5 } },
      }}
    >
      <BarButton label="app.toggleMenu" aria-expanded={menuOpen} onClick={onToggleMenu}>
        <MenuIcon />
      </BarButton>
      {getConfig().demo && (
        <Chip
          label={translate('app.demo')}
          variant="outlined"
          sx={{ color: 'inherit', borderColor: 'currentColor', fontWeight: 600 }}
        />
      )}
      <Box sx={{ flex: '1 1 0', width: 0 }}>{news}</Box>
      {children}
      {mayDebug && (
        <BarButton
          label="app.debugTools"
          aria-pressed={debugging}
          onClick={() => debugToggle.set(!debugging)}
        >
          <BugReport />
        </BarButton>
      )}
      <LanguageMenu />
      <BarButton label="app.settings.title" onClick={() => setSettingsOpen(true)}>
        <Tune />
      </BarButton>
      <UserMenu />
      <Suspense>
        {settingsOpen !== undefined && (
          <SettingsDrawer open={settingsOpen} onClose={() => setSettingsOpen(false)} />
        )}
      </Suspense>
    </Box>
  );
}
