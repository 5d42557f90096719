import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { CardMessage } from '../../ui/CardMessage';
import { CopyButton } from '../../ui/CopyButton';
import { PageActions } from '../../ui/PageActions';
import { saveJson, type Entry } from './entries';
import { EntryTable } from './EntryTable';
import type { Search } from './search';
import { useEntries } from './useEntries';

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
  const { data, error, isPending } = useEntries(search, visit);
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
