import { Box, Drawer, ThemeProvider } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Brand } from '../../ui/Brand';
import { useLayoutSettings } from '../layoutSettings';
import { themeOf } from '../theme/theme';
import { Clocks } from './Clocks';
import { MainMenu } from './MainMenu';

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
