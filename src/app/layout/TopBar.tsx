import BugReport from '@mui/icons-material/BugReportOutlined';
import MenuIcon from '@mui/icons-material/Menu';
import Tune from '@mui/icons-material/TuneOutlined';
import { Box, Chip } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { getConfig } from '../../api/config';
import { useOptionalUser } from '../../api/currentUser';
import { PaletteButton } from '../../features/palette/PaletteButton';
import { debugToggle, useDebugTools, useMayDebug } from '../../ui/useDebugTools';
import { useLayoutSettings } from '../layoutSettings';
import { coloursOf } from '../theme/palette';
import { BarButton } from './BarButton';
import { LanguageMenu } from './LanguageMenu';
import { SettingsDrawer } from './SettingsDrawer';
import { UserMenu } from './UserMenu';

interface Props {
  menuOpen: boolean;
  onToggleMenu: () => void;
}

export function TopBar({ menuOpen, onToggleMenu }: Props) {
  const translate = useTranslate();
  const { navbar, accent } = useLayoutSettings();
  const user = useOptionalUser();
  const mayDebug = useMayDebug();
  const debugging = useDebugTools();
  const [settingsOpen, setSettingsOpen] = useState(false);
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
      <Box sx={{ flex: 1 }} />
      {user && <PaletteButton />}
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
      <SettingsDrawer open={settingsOpen} onClose={() => setSettingsOpen(false)} />
    </Box>
  );
}
