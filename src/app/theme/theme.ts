import { createTheme, type PaletteMode, type Theme } from '@mui/material/styles';
import { controls } from './controls';
import { ACCENTS, paletteOf, type Accent } from './palette';
import { surfaces } from './surfaces';

const heading = (fontSize: string) => ({
  fontSize,
  fontWeight: 650,
  lineHeight: 1.3,
  letterSpacing: '-0.015em',
});

const made = new Map<string, Theme>();

function createAppTheme(mode: PaletteMode, accent: Accent): Theme {
  const base = createTheme({
    palette: paletteOf(mode, accent),
    breakpoints: { values: { xs: 0, sm: 768, md: 992, lg: 1200, xl: 1600 } },
    shape: { borderRadius: 8 },
    typography: {
      fontFamily: '"Inter Variable", system-ui, sans-serif',
      h1: heading('1.375rem'),
      h2: heading('1.125rem'),
      h3: heading('1rem'),
      h6: heading('1.0625rem'),
      body1: { fontSize: '0.875rem' },
      body2: { fontSize: '0.8125rem' },
      subtitle2: { fontSize: '0.8125rem', fontWeight: 600 },
      button: { fontSize: '0.8125rem', fontWeight: 600, textTransform: 'none' },
    },
  });
  const components = { ...surfaces(base), ...controls(base, ACCENTS[accent].bright) };
  return Object.assign(base, { components });
}

/** The same arguments give the same object, so that nothing is restyled without need. */
export function themeOf(mode: PaletteMode, accent: Accent): Theme {
  const key = `${mode}-${accent}`;
  const theme = made.get(key) ?? createAppTheme(mode, accent);
  made.set(key, theme);
  return theme;
}
