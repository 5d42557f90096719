import { Alert, Box, LinearProgress } from '@mui/material';
import { useTranslate } from 'react-admin';
import { PagerBar } from '../../../crud/list/Pager';
import { ItemList } from '../../../crud/preview/ItemList';
import { useItems } from '../queries';
import { usePaging } from '../usePaging';

/** All the records of an entry, a page at a time. */
export function EntryRecords({ id }: { id: number }) {
  const translate = useTranslate();
  const paging = usePaging(10);
  const { data, error, isFetching } = useItems(id, paging);
  if (error) return <Alert severity="error">{error.message}</Alert>;
  if (!data) return <LinearProgress aria-label={translate('crud.loading')} />;
  return (
    <Box aria-busy={isFetching}>
      <ItemList items={data.items} />
      {data.total > paging.pageSize && (
        <Box sx={{ mx: -2 }}>
          <PagerBar {...paging} total={data.total} />
        </Box>
      )}
    </Box>
  );
}
