import { TextField } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router';
import { compareText } from '../../../core/dictionary';
import DateInput from '../../../core/fields/date/DateInput';
import { asText, sameValue } from '../../../core/values';
import { useRead } from '../../api/useRead';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import { SearchBar } from '../../crud/list/FilterForm';
import { pagingIn, pagingParameters } from '../../crud/list/Pager';
import { useNames } from './useNames';

const FILTERS = ['resource', 'key', 'actor', 'action', 'startDate', 'endDate'] as const;
const PAGE_SIZE = 25;

type FilterName = (typeof FILTERS)[number];
export type Filter = Partial<Record<FilterName, string>>;

/** The filters that hold something. */
const filterFrom = (read: (name: FilterName) => string | null | undefined): Filter =>
  Object.fromEntries(
    FILTERS.map((name) => [name, read(name)?.trim() ?? ''] as const).filter(([, text]) => text),
  );

/** The log's filter and page, which live in the address. */
export function useAddress() {
  const [parameters, setParameters] = useSearchParams();
  const filter = filterFrom((name) => parameters.get(name));
  const { page, perPage } = pagingIn(parameters, PAGE_SIZE);

  const parametersOf = (wanted: Filter, toPage: number, size: number) => ({
    ...wanted,
    ...pagingParameters({ page: toPage, perPage: size }, PAGE_SIZE),
  });
  const go = (wanted: Filter, toPage: number, size: number) =>
    setParameters(parametersOf(wanted, toPage, size));
  return {
    parameters: parametersOf(filter, page, perPage),
    setParameters,
    filter,
    setFilter: (wanted: Filter) => go(wanted, 1, perPage),
    paging: {
      pageSize: PAGE_SIZE,
      page,
      perPage,
      setPage: (wanted: number) => go(filter, wanted, perPage),
      setPerPage: (size: number) => go(filter, 1, size),
    },
  };
}

const DATES = ['startDate', 'endDate'] as const;

/** The keys of the texts that say what is wrong, by filter. */
function problemsOf(filter: Filter): Filter {
  const unreadable = DATES.filter((name) => filter[name] && !/^\d{4}-/.test(filter[name]));
  if (unreadable.length > 0)
    return Object.fromEntries(unreadable.map((name) => [name, 'audit.badDate']));
  const { startDate = '', endDate } = filter;
  return endDate && endDate < startDate ? { endDate: 'audit.backwards' } : {};
}

export function LogFilters({
  filter,
  onSearch,
}: {
  filter: Filter;
  onSearch: (f: Filter) => void;
}) {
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

  function search(typed: Filter) {
    const wanted = filterFrom((name) => typed[name]);
    const found = problemsOf(wanted);
    setDraft(wanted);
    setProblems(found);
    if (Object.keys(found).length > 0) return false;
    onSearch(wanted);
    return true;
  }

  const input = (name: FilterName) => ({
    label: translate(`audit.filters.${name}`),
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
  function text(name: FilterName) {
    const { label, value, onChange } = input(name);
    return (
      <TextField
        fullWidth
        autoComplete="off"
        label={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  }
  const resources = data?.resources.map(({ value }) => value);

  return (
    <SearchBar
      inputWidth={172}
      unsearched={
        !sameValue(
          filterFrom((name) => draft[name]),
          filter,
        )
      }
      onSearch={() => search(draft)}
      onReset={() => search({})}
    >
      {select('resource', resources)}
      {text('key')}
      {text('actor')}
      {select('action', data?.actions)}
      {DATES.map((name) => (
        <DateInput key={name} {...input(name)} field={{ kind: 'date' }} />
      ))}
    </SearchBar>
  );
}
