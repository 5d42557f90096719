import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button, Paper } from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useLocation, useNavigate } from 'react-router';
import { asText } from '../../../core/values';
import { useProvider } from '../../api/dataProvider';
import { ApiError, type Call } from '../../api/http';
import { inTime } from '../../api/inTime';
import { useRead } from '../../api/useRead';
import { CardMessage } from '../../ui/CardMessage';
import { CopyButton } from '../../ui/CopyButton';
import { PageActions } from '../../ui/PageActions';
import { toast } from '../../ui/toast';
import { entriesOf, saveJson, type Entry } from './entries';
import { EntryTable } from './EntryTable';
import { readLink, type Search } from './search';
import { SearchForm } from './SearchForm';

const TIME_OUT_MS = 60_000;

const reasonOf = (error: unknown) =>
  error instanceof ApiError ? asText(error.body.error) || asText(error.body.message) : '';

/** Runs the search once for each `visit`, so that the same one can be run again. */
export function useEntries(search: Search, visit: string) {
  const [translate, provider] = [useTranslate(), useProvider()];

  async function load(_: Search, { signal: left }: Call) {
    try {
      const items = await inTime(
        (signal) => provider.getLogs(search, { signal }),
        left,
        TIME_OUT_MS,
      );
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

function Found({ search, entries }: { search: Search; entries: Entry[] }) {
  const translate = useTranslate();
  if (entries.length === 0) return <CardMessage>{translate('logs.none')}</CardMessage>;

  const { uid, userKey, roundId, transactionId, startTime } = search;
  const downloadAll = () =>
    saveJson(['logs', uid ?? userKey, roundId, transactionId, startTime?.slice(0, 10)], {
      search,
      entries: entries.map(({ whole }) => whole),
    });
  return (
    <>
      <PageActions>
        <CopyButton text={location.href} label={translate('logs.copyLink')} />
        <Button variant="outlined" startIcon={<Download />} onClick={downloadAll}>
          {translate('logs.downloadAll', { count: entries.length.toLocaleString('en') })}
        </Button>
      </PageActions>
      <EntryTable entries={entries} />
    </>
  );
}

export function Results({ search, visit }: { search: Search; visit: string }) {
  const translate = useTranslate();
  const { data, error } = useEntries(search, visit);
  const isPending = !data && !error;
  return (
    <div aria-busy={isPending}>
      {data ? (
        <Found search={search} entries={data} />
      ) : (
        <CardMessage failed={!isPending}>{error?.message ?? translate('crud.loading')}</CardMessage>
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
      />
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
