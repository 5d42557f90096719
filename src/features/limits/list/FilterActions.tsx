import CurrencyExchange from '@mui/icons-material/CurrencyExchange';
import Percent from '@mui/icons-material/Percent';
import { Button } from '@mui/material';
import { lazy } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { asList, type Values } from '../../../../core/values';
import { useCan } from '../../../api/authProvider';
import { toast } from '../../../api/toast';
import { useEntity } from '../../../crud/entity';
import { useAfterSearch } from '../../../crud/list/FilterForm';
import { useDialog } from '../../../crud/useDialog';
import { Can } from '../../../ui/Can';
import { useBulkWrite } from '../preview/useBulkWrite';
import { FilterInWords } from './FilterInWords';
import { narrows } from './LimitFilters';
import { RemoveAll } from './RemoveAll';

const AdjustDialog = lazy(() => import('../bulk/adjust/AdjustDialog'));

/** The filter that the rows on screen were asked for with. */
function useAppliedFilter(): Values {
  const extras = useCan('hasExtras');
  const { filters } = useEntity().resource.list;
  const values = useListContext().filterValues as Values;
  const sent = filters.filter(
    ({ name, extra }) => (extras || !extra) && asList(values[name]).length > 0,
  );
  return Object.fromEntries(sent.map(({ name }) => [name, values[name]]));
}

/** Searches for what is on screen first, so that the change is of the rows that are listed. */
function useOfScreen(filter: Values, start: () => void) {
  const translate = useTranslate();
  return useAfterSearch(() => {
    if (narrows(filter)) start();
    else toast.info(translate('limitsList.filterFirst'));
  }, 'limitsList.correctFilters');
}

function Adjust({ filter }: { filter: Values }) {
  const [translate, { open }] = [useTranslate(), useDialog()];
  const start = useOfScreen(filter, () => open(<AdjustDialog filter={filter} />));
  return (
    <Button size="small" startIcon={<Percent />} onClick={start}>
      {translate('limitsBulk.adjust')}
    </Button>
  );
}

function DeriveAgain({ filter }: { filter: Values }) {
  const translate = useTranslate();
  const title = translate('limitsBulk.deriveAgain');
  const flow = useBulkWrite('deriveLimitsAgain', {
    title: translate('limitsBulk.previewOf', { action: title }),
    about: <FilterInWords filter={filter} doing="changes" />,
  });
  const start = useOfScreen(filter, () => flow.start({ filter }));
  return (
    <>
      <Button size="small" startIcon={<CurrencyExchange />} loading={flow.busy} onClick={start}>
        {title}
      </Button>
      {flow.preview}
    </>
  );
}

/** The buttons that change what the list's filter matches. */
export function FilterActions() {
  const filter = useAppliedFilter();
  const adjusts = useCan('adjustLimits');
  if (filter.asOf) return null;
  return (
    <>
      {adjusts && (
        <Can verb="edit" on="limits">
          <Adjust filter={filter} />
          {filter.driftOver !== undefined && <DeriveAgain filter={filter} />}
        </Can>
      )}
      <Can verb="remove" on="limits">
        <RemoveAll filter={filter} />
      </Can>
    </>
  );
}
