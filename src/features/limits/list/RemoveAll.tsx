import DeleteSweep from '@mui/icons-material/DeleteSweepOutlined';
import { Button, Stack, Tooltip } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { asList, type Values } from '../../../../core/values';
import { useCan } from '../../../api/authProvider';
import { useProvider } from '../../../api/dataProvider';
import { useOperation } from '../../../api/useOperation';
import { useUnsearched } from '../../../crud/list/FilterForm';
import { useRows } from '../../../crud/list/useRows';
import { TypedCount } from '../../../crud/preview/ChangePreview';
import { useDialog } from '../../../crud/useDialog';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { formatCount } from '../../../ui/format';
import { useBulkWrite } from '../preview/useBulkWrite';
import { FilterInWords } from './FilterInWords';
import { narrows } from './LimitFilters';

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
        <FilterInWords filter={filter} doing="removes" />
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

export function RemoveAll({ filter }: { filter: Values }) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const { isFetching } = useListContext();
  const { total } = useRows();
  const unsearched = useUnsearched();
  const inOneCall = useCan('previews');
  const { start, busy, preview } = useBulkWrite('removeLimits', {
    title: translate('limitsList.removeAllTitle'),
    removalOf: <FilterInWords filter={filter} doing="removes" />,
  });
  const remove = () =>
    inOneCall
      ? start(filter)
      : open(<RemoveByOperator filter={filter} count={total} onClose={close} />);

  return (
    <>
      {narrows(filter) && total > 0 && (
        <Tooltip describeChild title={unsearched ? translate('limitsList.unsearched') : ''}>
          <span>
            <Button
              size="small"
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
