import { useLayoutEffect, type ReactNode } from 'react';
import { I18nContext } from 'react-admin';
import { useI18n } from '../i18n/useI18n';
import { Toasts } from '../ui/Toasts';
import { useLayoutSettings } from './layoutSettings';
import { coloursOf } from './theme/palette';
import './base.css';

/** Colours, language and toasts, for every page. */
export function Appearance({ children }: { children: ReactNode }) {
  const { darkMode, accent } = useLayoutSettings();
  const i18n = useI18n();
  const locale = i18n.getLocale();
  useLayoutEffect(() => {
    const root = document.documentElement;
    const mode = darkMode ? 'dark' : 'light';
    root.dataset.theme = mode;
    root.lang = locale === 'debug' ? 'en' : locale;
    for (const [name, colour] of Object.entries(coloursOf(mode, accent))) {
      root.style.setProperty(`--${name}`, colour);
    }
  }, [darkMode, accent, locale]);

  return (
    <I18nContext value={i18n}>
      {children}
      <Toasts />
    </I18nContext>
  );
}
