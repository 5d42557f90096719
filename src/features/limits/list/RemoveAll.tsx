import DeleteSweep from '@mui/icons-material/DeleteSweepOutlined';
import { Alert, Button, Stack, Tooltip } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { asList, isBlank, type Values } from '../../../../core/values';
import { useCan } from '../../../api/authProvider';
import { useProvider } from '../../../api/dataProvider';
import { useOperation } from '../../../api/useOperation';
import { useEntity } from '../../../crud/entity';
import { useUnsearched } from '../../../crud/list/FilterForm';
import { useRows } from '../../../crud/list/useRows';
import { TypedCount } from '../../../crud/preview/ChangePreview';
import { useDialog } from '../../../crud/useDialog';
import { optionFor, type Option } from '../../../crud/useOptions';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { formatCount } from '../../../ui/format';
import {
  useGameTypes,
  useLimitTypes,
  useOperators,
  usePartners,
  useTables,
  useTemplates,
} from '../options';
import { useBulkWrite } from '../preview/useBulkWrite';
import { partnersOf } from './LimitFilters';

const NAMES_SHOWN = 10;

/** Says which limits a list filter matches, and above all when that is every operator's. */
function FilterInWords({ filter }: { filter: Values }) {
  const translate = useTranslate();
  const operators = useOperators(asList(filter.partnerId).slice(0, NAMES_SHOWN)).options;
  const optionsByName: Record<string, Option[]> = {
    partnerGroupId: partnersOf(operators, usePartners(filter.partnerGroupId).options),
    partnerId: operators,
    type: useGameTypes().options,
    tableId: useTables(filter.tableId).options,
    currency: [],
    limitType: useLimitTypes().options,
    templateId: useTemplates(filter.templateId).options,
  };

  function chosen(name: string, options: Option[]) {
    const labels = asList(filter[name]).map((value) => optionFor(options, value).label);
    if (name === 'partnerId' && labels.length === 0) {
      const all = isBlank(filter.partnerGroupId) ? 'everyOperator' : 'partnersOperators';
      return translate(`limitsList.${all}`);
    }
    const count = labels.length - NAMES_SHOWN;
    const more = count > 0 ? ` ${translate('limitsPreview.andMore', { count })}` : '';
    return labels.slice(0, NAMES_SHOWN).join(', ') + more;
  }

  return (
    <Alert severity="warning">
      {translate('limitsList.matching')}
      {Object.entries(optionsByName).map(([name, options]) => {
        const text = chosen(name, options);
        const label = translate(`limitFields.${name === 'tableId' ? 'table' : name}`);
        return (
          text && (
            <div key={name}>
              {label}: <b>{text}</b>
            </div>
          )
        );
      })}
    </Alert>
  );
}

/** Remove All for an existing back end, which has no preview and takes one operator a call. */
function RemoveByOperator(props: { filter: Values; count: number; onClose: () => void }) {
  const { filter, count, onClose } = props;
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const provider = useProvider();
  const [confirmed, setConfirmed] = useState(false);
  const [number, setNumber] = useState(1);
  const operators = asList(filter.partnerId);

  const removeFor = (partnerId: unknown) => provider.removeLimits({ ...filter, partnerId }, {});

  async function removeInTurn() {
    let failures = 0;
    for (const [index, operator] of operators.entries()) {
      setNumber(index + 1);
      await removeFor(operator).catch(() => failures++);
    }
    if (failures > 0) throw new Error(translate('limitsList.removeErrors', { count: failures }));
  }

  const { run, busy } = useOperation(
    operators.length > 1 ? removeInTurn : () => removeFor(operators[0]),
    { onSuccess: onClose },
  );

  async function remove() {
    const { error } = await run();
    if (!error) return;
    // Some limits may be gone, so the count that was typed no longer holds.
    void queryClient.invalidateQueries({ queryKey: ['limits', 'getList'] });
    onClose();
  }

  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      disabled={!confirmed}
      title={translate('limitsList.removeAllTitle')}
      confirmLabel={translate('crud.remove')}
      onConfirm={() => void remove()}
      onClose={onClose}
    >
      <Stack sx={{ gap: 2 }}>
        <FilterInWords filter={filter} />
        <TypedCount
          count={count}
          hint={translate('limitsPreview.removalIsFinal', { smart_count: count })}
          disabled={busy}
          onChange={setConfirmed}
        />
        {busy && operators.length > 1 && (
          <output>{translate('limitsList.removing', { number, total: operators.length })}</output>
        )}
      </Stack>
    </ConfirmDialog>
  );
}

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

export function RemoveAll() {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const { isFetching } = useListContext();
  const { total } = useRows();
  const filter = useAppliedFilter();
  const unsearched = useUnsearched();
  const inOneCall = useCan('previews');
  const { start, busy, preview } = useBulkWrite('removeLimits', {
    title: translate('limitsList.removeAllTitle'),
    removalOf: <FilterInWords filter={filter} />,
  });
  const remove = () =>
    inOneCall
      ? start(filter)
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
                : translate('limitsList.removeAll', { count: formatCount(total) })}
            </Button>
          </span>
        </Tooltip>
      )}
      {preview}
    </>
  );
}
