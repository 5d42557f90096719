import DeleteSweep from '@mui/icons-material/DeleteSweepOutlined';
import { Button, Tooltip } from '@mui/material';
import { lazy } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { asList, type Values } from '../../../../core/values';
import { useCapability } from '../../../api/capabilities';
import { useEntity } from '../../../crud/entity';
import { useRows } from '../../../crud/list/useRows';
import { useDialog } from '../../../crud/useDialog';
import { useUnsearched } from '../../../crud/list/unsearched';
import { useBulkWrite } from '../preview/useBulkWrite';
import { FilterInWords } from './FilterInWords';

const RemoveByOperator = lazy(() => import('./RemoveByOperator'));

/** The filter that the rows on screen were asked for with. */
function useAppliedFilter(): Values {
  const extras = useCapability('extras');
  const { filters } = useEntity().resource.list;
  const values = useListContext().filterValues as Values;
  const sent = filters.filter(
    ({ name, extra }) => (extras || !extra) && asList(values[name]).length > 0,
  );
  return Object.fromEntries(sent.map(({ name }) => [name, values[name]]));
}

export function RemoveAll() {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const { isFetching } = useListContext();
  const { total } = useRows();
  const filter = useAppliedFilter();
  const unsearched = useUnsearched();
  const inOneCall = useCapability('limits');
  const { start, busy, preview } = useBulkWrite({
    title: translate('limitsList.removeAllTitle'),
    removalOf: <FilterInWords filter={filter} />,
    onDone: () => undefined,
  });
  const remove = () =>
    inOneCall
      ? start({ path: '/limits/delete-all', body: filter })
      : open(<RemoveByOperator filter={filter} count={total} onClose={close} />);

  const narrows = Object.keys(filter).some((name) => name !== 'emptyOperators');
  return (
    <>
      {narrows && total > 0 && (
        <Tooltip describeChild title={unsearched ? translate('limitsList.unsearched') : ''}>
          <span>
            <Button
              variant="outlined"
              color="error"
              startIcon={<DeleteSweep />}
              loading={busy}
              // Until the answer comes, the count is that of the search before.
              disabled={isFetching || unsearched}
              onClick={remove}
            >
              {unsearched
                ? translate('limitsList.searchFirst')
                : translate('limitsList.removeAll', { count: total.toLocaleString('en') })}
            </Button>
          </span>
        </Tooltip>
      )}
      {preview}
    </>
  );
}
