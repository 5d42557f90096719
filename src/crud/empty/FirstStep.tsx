import { Box, Button } from '@mui/material';
import { use, type MouseEvent, type ReactNode } from 'react';
import { useLocale, useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router';
import { isServed } from '../../../core/pages';
import type { Resource } from '../../../core/resource';
import { catalog } from '../../../resources/catalog';
import { useAllows } from '../../api/authProvider';
import { useOptionalUser } from '../../api/currentUser';
import { inOwnWords } from '../../i18n/language';
import { Inline } from '../../ui/layout';
import { ImportButton } from '../bulk/ImportButton';
import { resetSearchBar } from '../list/searchBarReset';
import type english from './sentences.en';

type Sentences = typeof english;

export interface FirstStepProps {
  /** A generated list's resource, or a bespoke list's name. */
  of: Resource | keyof Sentences['about'];
  filtered?: boolean;
  /** Without it, a filter is cleared as the search bar's Reset does it. */
  onClear?: () => void;
  /** Each is given only for those who may take that step. */
  onCreate?: () => void;
  onImport?: () => void;
  /** It has the generated import, which asks for its own rights. */
  imports?: boolean;
}

const FILES = import.meta.glob<Sentences>('./sentences.*.ts', { import: 'default' });
const loading = new Map<string, Promise<Sentences>>();

function sentencesIn(locale: string) {
  const load = FILES[`./sentences.${locale}.ts`] ?? FILES['./sentences.en.ts'];
  if (!load) throw new Error('The build has no sentences for empty lists');
  const sentences = loading.get(locale) ?? load();
  loading.set(locale, sentences);
  return sentences;
}

/** The pages that feed a list, where its declaration does not tell. */
const FED_BY: Partial<Record<string, string[]>> = {
  alarms: ['/alarm-channels'],
  'chat-flags': ['/chat-phrases'],
  'chat-history': ['/admin-chat'],
  'chat-tables': ['/tables'],
  'engine-operators': ['/operators'],
  'free-spins': ['/operators'],
  'limits-templates': ['/tables'],
  'partners-settings': ['/operators'],
  requests: ['/approval-rules'],
  sources: ['/tables'],
  streams: ['/tables'],
  'table-limits': ['/limits'],
  tables: ['/tables'],
};

/** Its own page, for where it is shown on another, and those of what a new record must refer to. */
const pagesBefore = ({ page, fields }: Resource) => [
  page,
  ...catalog.resources
    .filter(({ name }) =>
      fields.some((field) => field.reference === name && field.required && !field.readOnly),
    )
    .map((needed) => needed.page),
];

const Step = ({ says, children }: { says: string; children: ReactNode }) => (
  <>
    {' '}
    <Box component="span" sx={{ display: 'block', maxWidth: 560, mx: 'auto', mt: 0.5 }}>
      {says}
    </Box>{' '}
    <Inline component="span" sx={{ justifyContent: 'center', '&:not(:empty)': { mt: 2 } }}>
      {children}
    </Inline>
  </>
);

/** Says what belongs in an empty list, and offers the way to fill it. */
export default function FirstStep(props: FirstStepProps) {
  const { of, onClear = resetSearchBar, onCreate, onImport } = props;
  const [translate, allows, user] = [useTranslate(), useAllows(), useOptionalUser()];
  const { pathname } = useLocation();
  const words = use(sentencesIn(useLocale()));
  const naming = (text: string, path: string, label: string) =>
    text.replace('%{page}', () => translate(`pages.${path.slice(1)}`, { _: label }));

  function clear({ currentTarget }: MouseEvent) {
    // The button is about to go, and the focus would go with it.
    currentTarget.closest('main')?.focus({ preventScroll: true });
    onClear();
  }
  if (props.filtered) {
    return (
      <Step says={words.filtered}>
        <Button variant="outlined" onClick={clear}>
          {words.clear}
        </Button>
      </Step>
    );
  }

  const [name, resource] = typeof of === 'string' ? [of] : [of.name, of];
  const shipped: Partial<Record<string, string>> = words.about;
  const says =
    inOwnWords(resource?.list.about) ??
    shipped[name] ??
    naming(words.usual, `/${name}`, resource?.title ?? name);
  const paths = [...(FED_BY[name] ?? []), ...(resource ? pagesBefore(resource) : [])];
  const pages = catalog.pages.filter(
    (page) =>
      paths.includes(page.path) &&
      page.path !== pathname &&
      !(onCreate && page.path === resource?.page) &&
      isServed(page, user?.capabilities) &&
      allows('show', page.path),
  );
  return (
    <Step says={says}>
      {onCreate && (
        <Button variant="outlined" onClick={onCreate}>
          {words.create}
        </Button>
      )}
      {props.imports && <ImportButton label={words.import} />}
      {onImport && (
        <Button variant="outlined" onClick={onImport}>
          {words.import}
        </Button>
      )}
      {pages.map(({ path, label }) => (
        <Button key={path} component={Link} to={path}>
          {naming(words.goTo, path, label)}
        </Button>
      ))}
    </Step>
  );
}
