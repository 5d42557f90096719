import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router';
import { useObservable } from '../../api/observable';
import { chosenLocale, LANGUAGES } from '../../i18n/locales';
import { Brand, useDocumentTitle } from '../../ui/Brand';
import styles from './AuthCard.module.css';

/** Each in its own words, for whoever cannot read the present one. */
const NAMES = { en: 'English', es: 'Español', ja: '日本語', ru: 'Русский' };

function LanguageChoice() {
  const translate = useTranslate();
  return (
    <select
      aria-label={translate('app.language')}
      className={styles.language}
      value={useObservable(chosenLocale)}
      onChange={({ target }) => chosenLocale.set(LANGUAGES[target.selectedIndex] ?? 'en')}
    >
      {LANGUAGES.map((locale) => (
        <option key={locale} value={locale} lang={locale}>
          {NAMES[locale]}
        </option>
      ))}
    </select>
  );
}

interface Props {
  /** Texts' keys. */
  title: string;
  intro?: string;
  children?: ReactNode;
}

/** The frame of the pages outside the layout. They use no MUI: see app/base.css. */
export function AuthCard({ title, intro, children }: Props) {
  const translate = useTranslate();
  useDocumentTitle(translate(title));
  return (
    <main className={styles.page}>
      <div className={styles.card}>
        <Brand />
        <header>
          <h1>{translate(title)}</h1>
          {intro && <p aria-live="polite">{translate(intro)}</p>}
        </header>
        {children}
      </div>
      <p className={styles.tagline}>{translate('auth.tagline')}</p>
      <LanguageChoice />
    </main>
  );
}

/** A link under a form, to a page or to an action. */
export function CardLink(props: { text: string } & ({ to: string } | { onClick: () => void })) {
  const text = useTranslate()(props.text);
  return 'to' in props ? (
    <Link to={props.to} className={styles.link}>
      {text}
    </Link>
  ) : (
    <button type="button" onClick={props.onClick} className={styles.link}>
      {text}
    </button>
  );
}
