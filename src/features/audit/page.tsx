import { Button, Paper } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useParams } from 'react-router';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { compareText } from '../../../core/dictionary';
import { TextInput } from '../../../core/fields/text/view';
import { asText, sameValue } from '../../../core/values';
import { useProvider } from '../../api/dataProvider';
import { withDates } from '../../api/periods';
import { useRead } from '../../api/useRead';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import PeriodFilter from '../../crud/inputs/PeriodFilter';
import { AddressPager, usePagedAddress } from '../../crud/list/AddressPager';
import { SearchBar } from '../../crud/list/FilterForm';
import { ServerExport } from '../../crud/list/ServerExport';
import { useNames } from '../../crud/preview/useNames';
import { Toolbar } from '../../crud/tools/Toolbar';
import { Can } from '../../ui/Can';
import { PageActions } from '../../ui/PageActions';
import { EntryTable, useEntries } from './EntryTable';

const FILTERS = ['resource', 'key', 'actor', 'action', 'startDate', 'endDate'] as const;

type FilterName = (typeof FILTERS)[number];
type Filter = Partial<Record<FilterName, string>>;

/** The filters that hold something. */
const filterFrom = (read: (name: FilterName) => string | null | undefined): Filter =>
  Object.fromEntries(
    FILTERS.map((name) => [name, read(name)?.trim() ?? ''] as const).filter(([, text]) => text),
  );

const DATES = ['startDate', 'endDate'] as const;

/** The keys of the texts that say what is wrong, by filter. */
function problemsOf(filter: Filter): Filter {
  const unreadable = DATES.filter((name) => filter[name] && !/^\d{4}-/.test(filter[name]));
  if (unreadable.length > 0)
    return Object.fromEntries(unreadable.map((name) => [name, 'audit.badDate']));
  const { startDate = '', endDate } = filter;
  return endDate && endDate < startDate ? { endDate: 'audit.backwards' } : {};
}

function LogFilters({ filter, onSearch }: { filter: Filter; onSearch: (wanted: Filter) => void }) {
  const translate = useTranslate();
  const names = useNames();
  const { data, isPending, failure } = useRead('getAuditFilters', undefined, { withLists: true });
  const [draft, setDraft] = useState(filter);
  const [problems, setProblems] = useState<Filter>({});
  // Back, Forward and links change the address under the inputs.
  const [followed, setFollowed] = useState(filter);
  if (!sameValue(followed, filter)) {
    setFollowed(filter);
    setDraft(filter);
    setProblems({});
  }

  function search(wanted: Filter) {
    const found = problemsOf(withDates(wanted));
    setDraft(wanted);
    setProblems(found);
    if (Object.keys(found).length > 0) return false;
    onSearch(wanted);
    return true;
  }

  const input = (name: FilterName) => ({
    label: translate(`audit.fields.${name}`),
    value: draft[name] ?? '',
    error: problems[name] && translate(problems[name]),
    onChange: (value: unknown) => setDraft((old) => ({ ...old, [name]: asText(value) })),
  });
  const select = (name: 'resource' | 'action', values: string[] = []) => (
    <OptionSelect
      {...input(name)}
      options={values
        .map((value) => ({ value, label: names[name](value) }))
        .sort((a, b) => compareText(a.label, b.label))}
      loading={isPending}
      failure={failure}
    />
  );
  const resources = data?.resources.map(({ value }) => value);

  const typed = filterFrom((name) => draft[name]);
  return (
    <SearchBar
      inputWidth={172}
      unsearched={!sameValue(typed, filter)}
      onSearch={() => search(typed)}
      onReset={() => search({})}
    >
      {select('resource', resources)}
      <TextInput {...input('key')} />
      <TextInput {...input('actor')} />
      {select('action', data?.actions)}
      <PeriodFilter
        values={draft}
        inputOf={({ name }) => input(name as FilterName)}
        onChange={(period) => setDraft((old) => ({ ...old, ...period }))}
      />
    </SearchBar>
  );
}

/** Its filter and its page live in the address. */
function Log() {
  const provider = useProvider();
  const address = usePagedAddress();
  const { given, place, setParameters } = address;
  const filter = filterFrom((name) => given.get(name));
  const read = useEntries(filter, place);
  const { data } = read;
  const search = (wanted: Filter) =>
    place.page === 1 && sameValue(wanted, filter) ? void read.refetch() : address.show(wanted);

  return (
    <>
      <PageActions>
        <Can verb="export" on={AUDIT_PAGE}>
          <ServerExport
            save={(signal, format) => provider.exportAudit({ ...filter, format }, { signal })}
            disabled={!data?.total}
          />
        </Can>
      </PageActions>
      <LogFilters filter={filter} onSearch={search} />
      <Toolbar parameters={address.parametersOf(filter)} onApply={setParameters} />
      <EntryTable entries={data?.items} read={read} filtered={Object.keys(filter).length > 0} />
      <AddressPager {...{ address, filter }} total={data?.total} />
    </>
  );
}

function OneEntry({ id }: { id: string }) {
  const translate = useTranslate();
  const read = useRead('getAuditEntry', id, { withLists: true, gcTime: 0 });
  return (
    <>
      <PageActions>
        <Button variant="outlined" component={Link} to={AUDIT_PAGE}>
          {translate('audit.showAll')}
        </Button>
      </PageActions>
      <EntryTable opensFirst entries={read.data && [read.data]} read={read} />
    </>
  );
}

export default function AuditPage() {
  const { id } = useParams();
  return <Paper sx={{ overflow: 'hidden' }}>{id ? <OneEntry key={id} id={id} /> : <Log />}</Paper>;
}
