import { Button, Paper } from '@mui/material';
import { useTranslate } from 'react-admin';
import { Link, useParams } from 'react-router';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { sameValue } from '../../../core/values';
import { PagerBar } from '../../crud/list/Pager';
import { Toolbar } from '../../crud/tools/Toolbar';
import { PageActions } from '../../ui/PageActions';
import { EntryTable } from './entries/EntryTable';
import { ExportButton } from './ExportButton';
import { LogFilters } from './LogFilters';
import { useEntries, useEntry } from './queries';
import { useAddress, type Filter } from './useAddress';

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
  const { data, error, isFetching } = useEntry(id);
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
