import { Button, Chip, Paper } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { VERBS } from '../../../core/access';
import { compareText } from '../../../core/dictionary';
import { formatTime } from '../../../core/fields/date/kind';
import { TextInput } from '../../../core/fields/text/view';
import { mainPages } from '../../../core/pages';
import { asText, sameValue } from '../../../core/values';
import type { ReviewedUser, ReviewFilter } from '../../../domain/accessReview';
import { catalog } from '../../../resources/catalog';
import { useCurrentUser } from '../../api/currentUser';
import { useProvider } from '../../api/dataProvider';
import { useRead } from '../../api/useRead';
import { labelOf } from '../../app/layout/pages';
import { EmptyNote } from '../../crud/empty/EmptyNote';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import { AddressPager, usePagedAddress } from '../../crud/list/AddressPager';
import { SearchBar } from '../../crud/list/FilterForm';
import { ServerExport } from '../../crud/list/ServerExport';
import { Blank } from '../../crud/list/Value';
import { Toolbar } from '../../crud/tools/Toolbar';
import { Can } from '../../ui/Can';
import { CardMessage, Muted } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { PlainTable, type PlainColumn } from '../../ui/PlainTable';
import { Reach, Roles, SecondFactor } from './cells';
import { UserRights } from './UserRights';

/** Each filter's name in the address, where `page` is the pager's. */
const PARAMETERS = { user: 'user', verb: 'can', page: 'on' } as const;
const NAMES = ['user', 'verb', 'page'] as const;

const filterFrom = (read: (name: keyof ReviewFilter) => string | null | undefined): ReviewFilter =>
  Object.fromEntries(
    NAMES.map((name) => [name, read(name)?.trim() ?? '']).filter(([, text]) => text),
  ) as ReviewFilter;

const inAddress = (filter: ReviewFilter) =>
  Object.fromEntries(NAMES.map((name) => [PARAMETERS[name], filter[name]]));

function Filters({
  filter,
  onSearch,
}: {
  filter: ReviewFilter;
  onSearch: (wanted: ReviewFilter) => void;
}) {
  const translate = useTranslate();
  const [user, setUser] = useState(filter.user ?? '');
  // Back, Forward and links change the address under the input.
  const [followed, setFollowed] = useState(filter.user);
  if (followed !== filter.user) {
    setFollowed(filter.user);
    setUser(filter.user ?? '');
  }
  const typed = filterFrom((name) => ({ ...filter, user })[name]);
  function search(wanted: ReviewFilter) {
    setUser(wanted.user ?? '');
    onSearch(wanted);
    return true;
  }
  const select = (name: 'verb' | 'page') => ({
    label: translate(`accessReview.filters.${name}`),
    value: filter[name] ?? '',
    onChange: (value: unknown) =>
      search(filterFrom((each) => ({ ...typed, [name]: asText(value) })[each])),
  });
  const pages = mainPages(catalog.pages, useCurrentUser().capabilities)
    .map((page) => ({ value: page.path, label: labelOf(page, translate) }))
    .sort((a, b) => compareText(a.label, b.label));
  return (
    <SearchBar
      unsearched={!sameValue(typed, filter)}
      onSearch={() => search(typed)}
      onReset={() => search({})}
    >
      <OptionSelect
        {...select('verb')}
        options={VERBS.map((value) => ({ value, label: translate(`roles.verbs.${value}`) }))}
      />
      <OptionSelect {...select('page')} options={pages} />
      <TextInput
        label={translate('accessReview.filters.user')}
        value={user}
        onChange={(value) => setUser(asText(value))}
      />
    </SearchBar>
  );
}

export default function AccessReviewPage() {
  const provider = useProvider();
  const translate = useTranslate();
  const text = (key: string, values?: object) => translate(`accessReview.${key}`, values);
  const address = usePagedAddress();
  const { given, place, setParameters } = address;
  const filter = filterFrom((name) => given.get(PARAMETERS[name]));
  const query = { ...filter, limit: place.perPage, offset: (place.page - 1) * place.perPage };
  const read = useRead('getAccessReview', query, {
    withLists: true,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { data, failure } = read;
  const [openId, setOpenId] = useState<number>();
  const opened = data?.items.find(({ id }) => id === openId);

  const search = (wanted: ReviewFilter) =>
    place.page === 1 && sameValue(wanted, filter)
      ? void read.refetch()
      : address.show(inAddress(wanted));

  const columns: PlainColumn<ReviewedUser>[] = [
    {
      head: text('filters.user'),
      cell: ({ username, email, disabled }) => (
        <>
          {username}{' '}
          {disabled && (
            <Chip color="error" variant="outlined" label={translate('users.status.disabled')} />
          )}
          <Muted>{email}</Muted>
        </>
      ),
    },
    { head: text('roles'), cell: (user) => <Roles user={user} /> },
    { head: text('filters.verb'), cell: (user) => <Reach user={user} filter={filter} /> },
    {
      head: text('lastSignIn'),
      className: 'time',
      cell: ({ lastSignIn }) => (lastSignIn ? formatTime(lastSignIn) : text('never')),
    },
    { head: text('secondFactor'), cell: (user) => <SecondFactor user={user} /> },
    { head: translate('profile.tokens.title'), cell: ({ tokens }) => tokens.length || <Blank /> },
    {
      head: translate('roles.rights'),
      className: 'row-actions',
      cell: ({ id, username: name }) => (
        <Button
          size="small"
          variant="outlined"
          aria-label={`${text('show')}: ${text('rightsOf', { name })}`}
          onClick={() => setOpenId(id)}
        >
          {text('show')}
        </Button>
      ),
    },
  ];

  return (
    <Paper sx={{ overflow: 'hidden' }}>
      <Can verb="export" on="/access-review">
        <PageActions>
          <ServerExport
            save={(signal, format) =>
              provider.exportAccessReview({ ...filter, format }, { signal })
            }
            disabled={!data?.total}
          />
        </PageActions>
      </Can>
      <Filters filter={filter} onSearch={search} />
      <Toolbar parameters={address.parametersOf(inAddress(filter))} onApply={setParameters} />
      <PlainTable
        label={text('users')}
        columns={columns}
        rows={data?.items ?? []}
        keyOf={({ id }) => id}
        sx={{ '& td': { py: 1 }, '& .time': { minWidth: 124 } }}
      />
      {!data?.items[0] && (
        <CardMessage failed={failure !== undefined}>
          {failure ??
            (data ? (
              <EmptyNote of="users" filtered={Object.keys(filter).length > 0}>
                {text('nobody')}
              </EmptyNote>
            ) : (
              translate('crud.loading')
            ))}
        </CardMessage>
      )}
      <AddressPager address={address} filter={inAddress(filter)} total={data?.total} />
      {opened && <UserRights user={opened} onClose={() => setOpenId(undefined)} />}
    </Paper>
  );
}
