import Translate from '@mui/icons-material/TranslateOutlined';
import { MenuItem } from '@mui/material';
import { useState } from 'react';
import { useI18nProvider, useTranslate } from 'react-admin';
import { chosenLocale, LANGUAGES, LOCALES } from '../../i18n/locales';
import { useDebugTools } from '../../ui/useDebugTools';
import { BarButton } from './BarButton';
import { BarMenu } from './BarMenu';

export function LanguageMenu() {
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
