import type { FilterOptionsState } from '@mui/material';
import { alpha, createTheme, type PaletteOptions, type Theme } from '@mui/material/styles';
import { useMemo } from 'react';
import type { I18nProvider } from 'react-admin';
import { matchesSearch } from '../../../core/dictionary';
import { controls, surfaces } from './components';
import { coloursOf, type Accent, type Colours, type Mode } from './palette';

const heading = (fontSize: string) => ({
  fontSize,
  fontWeight: 650,
  lineHeight: 1.3,
  letterSpacing: '-0.015em',
});

function paletteOf(mode: Mode, colours: Colours): PaletteOptions {
  const tone = (main: string) => ({ main, contrastText: colours.paper });
  return {
    mode,
    primary: tone(colours.accent),
    secondary: tone(colours.muted),
    error: tone(colours.error),
    warning: tone(colours.warning),
    success: tone(colours.success),
    info: tone(colours.info),
    background: { default: colours.ground, paper: colours.paper },
    text: { primary: colours.text, secondary: colours.muted, disabled: colours.outline },
    divider: colours.divider,
    action: { active: colours.muted, hover: alpha(colours.text, 0.05) },
  };
}

const made = new Map<string, Theme>();

function createAppTheme(mode: Mode, accent: Accent): Theme {
  const colours = coloursOf(mode, accent);
  const base = createTheme({
    palette: paletteOf(mode, colours),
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
  const components = { ...surfaces(base, colours), ...controls(base, colours) };
  return Object.assign(base, { components });
}

/** The same arguments give the same object, so that nothing is restyled without need. */
export function themeOf(mode: Mode, accent: Accent): Theme {
  const key = `${mode}-${accent}`;
  const theme = made.get(key) ?? createAppTheme(mode, accent);
  made.set(key, theme);
  return theme;
}

const filterOptions = (options: unknown[], typing: FilterOptionsState<unknown>) =>
  options.filter((option) => matchesSearch(typing.getOptionLabel(option), typing.inputValue));

/** Has MUI's selects name their buttons in the user's language, and search as the server does. */
export function useSpokenTheme(theme: Theme, i18n: I18nProvider): Theme {
  return useMemo(() => {
    const select = theme.components?.MuiAutocomplete;
    const defaultProps = {
      ...select?.defaultProps,
      filterOptions,
      openText: i18n.translate('ui.select.open'),
      closeText: i18n.translate('ui.select.close'),
      clearText: i18n.translate('ui.select.clear'),
      noOptionsText: i18n.translate('ui.select.noOptions'),
    };
    const components = { ...theme.components, MuiAutocomplete: { ...select, defaultProps } };
    return { ...theme, components };
  }, [theme, i18n]);
}
