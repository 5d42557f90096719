import Download from '@mui/icons-material/FileDownloadOutlined';
import SearchIcon from '@mui/icons-material/Search';
import { Box, Button, Paper } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useLocation, useNavigate } from 'react-router';
import DateInput from '../../../core/fields/date/DateInput';
import { formatTime } from '../../../core/fields/date/kind';
import { TextInput } from '../../../core/fields/text/view';
import { MINUTE_MS } from '../../../core/time';
import { asText } from '../../../core/values';
import { catalog } from '../../../resources/catalog';
import { ApiError } from '../../api/ApiError';
import { useProvider } from '../../api/dataProvider';
import type { Call } from '../../api/http';
import { isPreset } from '../../api/periods';
import { toast } from '../../api/toast';
import { inTime } from '../../api/transport';
import { useRead } from '../../api/useRead';
import { EmptyNote } from '../../crud/empty/EmptyNote';
import { RecordSelect } from '../../crud/inputs/OptionSelect';
import PeriodFilter from '../../crud/inputs/PeriodFilter';
import { SavedFilters } from '../../crud/tools/Toolbar';
import { Can } from '../../ui/Can';
import { CopyButton } from '../../ui/CopyButton';
import { formatCount } from '../../ui/format';
import { CardMessage, Inline, Muted } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { useRoundPath } from '../../ui/storyLinks';
import { entriesOf, EntryTable, saveJson } from './EntryTable';
import {
  DATE,
  linkOf,
  problemsOf,
  rangeOf,
  readLink,
  today,
  WHOLE_DAY,
  withTimes,
  type Draft,
  type Search,
} from './search';

const GRID = {
  display: 'grid',
  gridTemplateColumns: { xs: '1fr', sm: 'repeat(2, 1fr)', lg: 'repeat(5, 1fr)' },
  gap: 2,
  p: 2,
  '& > *': { minWidth: 0 },
  '& > [data-period]': { display: 'contents' },
};

interface Props {
  /** What the address holds. The form follows it whenever it is a new object. */
  linked: Draft;
  onSearch: (search: Search) => void;
  onClear: () => void;
  /** Buttons after Clear. */
  children: ReactNode;
}

function SearchForm({ linked, onSearch, onClear, children }: Props) {
  const translate = useTranslate();
  const [followed, setFollowed] = useState(linked);
  const [draft, setDraft] = useState(linked);
  if (followed !== linked) {
    setFollowed(linked);
    setDraft(linked);
  }
  const [problems, search, range] = [problemsOf(draft), linkOf(draft), rangeOf(draft)];
  const [left, setLeft] = useState<Partial<Record<keyof Draft, boolean>>>({});
  // A gap is pointed out once the user has passed it, and not on the way from UID to User Key.
  const round = useRoundPath()(draft.roundId.trim());
  const isPastPlayer = Boolean(
    (!round && draft.roundId) || draft.transactionId || draft.date || left.operator,
  );
  const isPlayerDue = isPastPlayer || left.userKey;
  const quiet = { uid: !isPlayerDue, userKey: !isPlayerDue, operator: !isPastPlayer };

  function input(name: keyof Draft) {
    const problem = (quiet as typeof left)[name] ? undefined : problems[name];
    return {
      label: translate(`logs.fields.${name}`),
      value: withTimes(draft)[name],
      error: problem && translate(`logs.problems.${problem}`),
      onChange: (value: unknown) => setDraft((old) => ({ ...old, [name]: asText(value) })),
    };
  }
  const cell = (name: keyof Draft, control: ReactNode) => (
    <div onBlur={() => setLeft({ ...left, [name]: true })}>{control}</div>
  );
  const text = (name: keyof Draft, required = false) =>
    cell(name, <TextInput {...input(name)} required={required} />);

  return (
    <Box
      component="form"
      aria-label={translate('logs.form')}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (search) onSearch(search);
      }}
      sx={GRID}
    >
      {text('uid', !draft.userKey.trim())}
      {text('userKey', !draft.uid.trim())}
      {cell(
        'operator',
        <RecordSelect {...input('operator')} required resource={catalog.get('operators')} />,
      )}
      {text('roundId')}
      {text('transactionId')}
      <PeriodFilter
        bounds={DATE}
        values={draft}
        inputOf={() => ({ ...input('date'), lastDay: today() })}
        onChange={({ date = '' }) =>
          setDraft((old) => ({ ...(isPreset(date) && WHOLE_DAY), ...old, date }))
        }
      />
      <DateInput {...input('start')} field={{ kind: 'time' }} disabled={!draft.date} />
      <DateInput {...input('end')} field={{ kind: 'time' }} disabled={!draft.date} />
      <Inline sx={{ gridColumn: '1/-1' }}>
        <Button type="submit" variant="contained" startIcon={<SearchIcon />} disabled={!search}>
          {translate('logs.search')}
        </Button>
        {round && (
          <Button component={Link} to={round} variant="outlined">
            {translate('rounds.open')}
          </Button>
        )}
        <Button color="inherit" onClick={onClear}>
          {translate('logs.clear')}
        </Button>
        {children}
        <Muted aria-live="polite" sx={{ ml: 'auto' }}>
          {range?.nextDay && <strong>{translate('logs.nextDay')} </strong>}
          {range &&
            translate('logs.range', {
              start: formatTime(range.startTime),
              end: formatTime(range.endTime),
            })}
        </Muted>
      </Inline>
    </Box>
  );
}

const reasonOf = (error: unknown) =>
  error instanceof ApiError ? asText(error.body.error) || asText(error.body.message) : '';

/** Runs the search once for each `visit`, so that the same one can be run again. */
function useEntries(search: Search, visit: string) {
  const [translate, provider] = [useTranslate(), useProvider()];

  async function load(_: Search, { signal: left }: Call) {
    try {
      const ask = (signal: AbortSignal) => provider.getLogs(search, { signal });
      const items = await inTime(ask, left, MINUTE_MS);
      if (!items) throw new ApiError(502);
      toast.success(translate('logs.loaded'));
      return entriesOf(items);
    } catch (cause) {
      const reason = reasonOf(cause) || translate('logs.failed');
      if (!left?.aborted) toast.error(reason);
      throw new Error(reason, { cause });
    }
  }

  return useRead(load, search, { key: ['logs', visit, search], gcTime: 0 });
}

function Results({ search, visit }: { search: Search; visit: string }) {
  const translate = useTranslate();
  const { data: entries, error } = useEntries(search, visit);
  const { uid, userKey, roundId, transactionId, startTime } = search;
  const downloadAll = () =>
    saveJson(['logs', uid ?? userKey, roundId, transactionId, startTime?.slice(0, 10)], {
      search,
      entries: entries?.map(({ whole }) => whole),
    });
  return (
    <div aria-busy={!entries && !error}>
      {entries?.length ? (
        <>
          <PageActions>
            <CopyButton text={location.href} label={translate('logs.copyLink')} />
            <Can verb="export" on="/logs">
              <Button variant="outlined" startIcon={<Download />} onClick={downloadAll}>
                {translate('logs.downloadAll', { count: formatCount(entries.length) })}
              </Button>
            </Can>
          </PageActions>
          <EntryTable entries={entries} />
        </>
      ) : (
        <CardMessage failed={error !== null}>
          {error?.message ??
            (entries ? (
              <EmptyNote of="logs">{translate('logs.none')}</EmptyNote>
            ) : (
              translate('crud.loading')
            ))}
        </CardMessage>
      )}
    </div>
  );
}

/** The address holds the search: the form only ever leads to another address. */
export default function LogsPage() {
  const translate = useTranslate();
  const navigate = useNavigate();
  const address = useLocation();
  const { draft, search, problem } = useMemo(() => readLink(address.search), [address]);
  // A half-typed date lives inside its picker, so only a new form is rid of it.
  const [timesCleared, setTimesCleared] = useState(0);

  function go(next: Search) {
    const query = new URLSearchParams(next).toString();
    void navigate({ search: query }, { replace: query === address.search.slice(1) });
  }

  return (
    <Paper>
      <SearchForm
        key={timesCleared}
        linked={draft}
        onSearch={go}
        onClear={() => {
          setTimesCleared(timesCleared + 1);
          go({});
        }}
      >
        <SavedFilters
          parameters={linkOf(draft) ?? {}}
          onApply={(saved) => void navigate({ search: saved })}
        />
      </SearchForm>
      {search ? (
        <Results key={address.key} visit={address.key} search={search} />
      ) : (
        <CardMessage failed={problem !== undefined}>
          {translate(problem ? `logs.problems.${problem}` : 'logs.prompt')}
        </CardMessage>
      )}
    </Paper>
  );
}
