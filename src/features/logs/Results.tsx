import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { CardMessage } from '../../ui/CardMessage';
import { CopyButton } from '../../ui/CopyButton';
import { PageActions } from '../../ui/PageActions';
import { saveJson } from './entries';
import { EntryTable } from './EntryTable';
import type { Search } from './search';
import { useEntries } from './useEntries';

export function Results({ search, visit }: { search: Search; visit: string }) {
  const translate = useTranslate();
  const { data: entries, error } = useEntries(search, visit);
  if (error) return <CardMessage failed>{error.message}</CardMessage>;
  if (!entries) return <CardMessage>{translate('crud.loading')}</CardMessage>;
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
