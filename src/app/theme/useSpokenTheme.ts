import type { Theme } from '@mui/material';
import { useMemo } from 'react';
import type { I18nProvider } from 'react-admin';

/** Gives the buttons inside MUI's selects their names in the user's language. */
export function useSpokenTheme(theme: Theme, i18n: I18nProvider): Theme {
  return useMemo(() => {
    const select = theme.components?.MuiAutocomplete;
    const defaultProps = {
      ...select?.defaultProps,
      openText: i18n.translate('ui.select.open'),
      closeText: i18n.translate('ui.select.close'),
      clearText: i18n.translate('ui.select.clear'),
      noOptionsText: i18n.translate('ui.select.noOptions'),
    };
    const components = { ...theme.components, MuiAutocomplete: { ...select, defaultProps } };
    return { ...theme, components };
  }, [theme, i18n]);
}
