import Close from '@mui/icons-material/Close';
import {
  Box,
  Button,
  Divider,
  Drawer,
  IconButton,
  ToggleButton,
  ToggleButtonGroup,
  Typography,
} from '@mui/material';
import { useTranslate } from 'react-admin';
import { Heading } from '../../ui/layout';
import { StateSwitch } from '../../ui/StateSwitch';
import {
  changeLayout,
  NAVBAR_COLOURS,
  resetLayout,
  SIDEBAR_TONES,
  SKIN_ACCENTS,
  useLayoutSettings,
} from '../layoutSettings';
import { ACCENTS, type Accent } from '../theme/palette';

const CHOICES = { navbar: NAVBAR_COLOURS, sidebar: SIDEBAR_TONES, accent: SKIN_ACCENTS };

const isAccent = (choice: string): choice is Accent => choice in ACCENTS;

const FLAG = { display: 'grid', gridTemplateColumns: '1fr 124px', alignItems: 'center', py: 1 };

function Flag({ name }: { name: 'darkMode' | 'menuCollapsed' }) {
  const translate = useTranslate();
  const checked = useLayoutSettings()[name];
  const label = translate(`app.settings.${name}`);
  return (
    <Box component="label" sx={FLAG}>
      {label}
      <StateSwitch name={label} checked={checked} onChange={(on) => changeLayout({ [name]: on })} />
    </Box>
  );
}

function Choice({ name }: { name: keyof typeof CHOICES }) {
  const translate = useTranslate();
  const value = useLayoutSettings()[name];
  const label = translate(`app.settings.${name}`);
  return (
    <div>
      <Typography sx={{ mb: 1 }}>{label}</Typography>
      <ToggleButtonGroup exclusive fullWidth aria-label={label} value={value}>
        {CHOICES[name].map((choice) => {
          const text = translate(`app.settings.choices.${choice}`);
          return (
            <ToggleButton
              key={choice}
              value={choice}
              aria-label={text}
              onClick={() => changeLayout({ [name]: choice })}
            >
              {isAccent(choice) ? (
                <Box
                  title={text}
                  sx={{ p: '10px', borderRadius: '50%', bgcolor: ACCENTS[choice].bright }}
                />
              ) : (
                text
              )}
            </ToggleButton>
          );
        })}
      </ToggleButtonGroup>
    </div>
  );
}

/** The control sidebar. Its backdrop is clear, so that each change can be seen. */
export default function SettingsDrawer({ open, onClose }: { open: boolean; onClose: () => void }) {
  const translate = useTranslate();
  const title = translate('app.settings.title');
  return (
    <Drawer
      anchor="right"
      open={open}
      onClose={onClose}
      slotProps={{
        backdrop: { invisible: true },
        paper: { 'aria-label': title, sx: { width: 300, borderLeft: 1, borderColor: 'divider' } },
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', flex: '0 0 55px', pl: 2.5, pr: 1.5 }}>
        <Heading sx={{ flex: 1 }}>{title}</Heading>
        <IconButton aria-label={translate('crud.close')} onClick={onClose}>
          <Close fontSize="small" />
        </IconButton>
      </Box>
      <Divider />
      <Box sx={{ display: 'grid', gap: 2.5, p: 2.5 }}>
        <Box sx={{ display: 'grid' }}>
          <Flag name="darkMode" />
          <Flag name="menuCollapsed" />
        </Box>
        <Choice name="navbar" />
        <Choice name="sidebar" />
        <Choice name="accent" />
        <Divider />
        <Button variant="outlined" onClick={resetLayout}>
          {translate('app.settings.reset')}
        </Button>
      </Box>
    </Drawer>
  );
}
