import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button, Paper } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link, useParams } from 'react-router';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { sameValue } from '../../../core/values';
import { useProvider } from '../../api/dataProvider';
import { useRead } from '../../api/useRead';
import { PagerBar } from '../../crud/list/Pager';
import { useExportOfScreen } from '../../crud/list/unsearched';
import { Toolbar } from '../../crud/tools/Toolbar';
import { PageActions } from '../../ui/PageActions';
import { useCancellable } from '../../ui/useCancellable';
import { EntryTable } from './EntryTable';
import { LogFilters, useAddress, type Filter } from './LogFilters';
import { useEntries } from './queries';

/** Exports every entry that matches, not only the page. Leaving the page ends it. */
function ExportButton({ filter, disabled }: { filter: Filter; disabled: boolean }) {
  const translate = useTranslate();
  const provider = useProvider();
  const { running, start } = useCancellable((signal) => provider.exportAudit(filter, { signal }));
  const searchAndStart = useExportOfScreen(start);

  return (
    <Button
      variant="outlined"
      startIcon={<Download />}
      disabled={disabled}
      loading={running}
      loadingPosition="start"
      onClick={searchAndStart}
    >
      {translate('audit.export')}
    </Button>
  );
}

function Log() {
  const translate = useTranslate();
  const { filter, setFilter, paging, parameters, setParameters } = useAddress();
  const { data, error, isFetching, refetch } = useEntries(filter, paging);
  const search = (wanted: Filter) =>
    paging.page === 1 && sameValue(wanted, filter) ? void refetch() : setFilter(wanted);

  return (
    <>
      <PageActions>
        <ExportButton filter={filter} disabled={!data?.total} />
      </PageActions>
      <LogFilters filter={filter} onSearch={search} />
      <Toolbar parameters={parameters} onApply={setParameters} />
      <EntryTable
        entries={data?.items}
        error={error}
        isFetching={isFetching}
        empty={translate('audit.empty')}
      />
      <PagerBar {...paging} total={data?.total ?? 0} />
    </>
  );
}

function OneEntry({ id }: { id: string }) {
  const translate = useTranslate();
  const { data, error, isFetching } = useRead('getAuditEntry', id, { withLists: true, gcTime: 0 });
  return (
    <>
      <PageActions>
        <Button variant="outlined" component={Link} to={AUDIT_PAGE}>
          {translate('audit.showAll')}
        </Button>
      </PageActions>
      <EntryTable
        opensFirst
        entries={data && [data]}
        error={error}
        isFetching={isFetching}
        empty={translate('audit.empty')}
      />
    </>
  );
}

export default function AuditPage() {
  const { id } = useParams();
  return <Paper sx={{ overflow: 'hidden' }}>{id ? <OneEntry key={id} id={id} /> : <Log />}</Paper>;
}
