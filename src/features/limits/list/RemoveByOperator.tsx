import { Stack } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { asList, type Values } from '../../../../core/values';
import { request } from '../../../api/http';
import { TypedCount } from '../../../crud/preview/PreviewDialog';
import { useWrite } from '../../../crud/useWrite';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { FilterInWords } from './FilterInWords';

interface Props {
  filter: Values;
  count: number;
  onClose: () => void;
}

/** Remove All for an existing back end, which has no preview and takes one operator a call. */
export default function RemoveByOperator({ filter, count, onClose }: Props) {
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const { run, busy } = useWrite(onClose);
  const [confirmed, setConfirmed] = useState(false);
  const [number, setNumber] = useState(1);
  const operators = asList(filter.partnerId);

  const removeFor = (partnerId: unknown) =>
    request('/limits/delete-all', { method: 'POST', body: { ...filter, partnerId } });

  async function removeInTurn() {
    let failures = 0;
    for (const [index, operator] of operators.entries()) {
      setNumber(index + 1);
      await removeFor(operator).catch(() => failures++);
    }
    if (failures > 0) throw new Error(translate('limitsList.removeErrors', { count: failures }));
  }

  async function remove() {
    const error = await run(operators.length > 1 ? removeInTurn : () => removeFor(operators[0]));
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
