import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { UndoPreview } from '../../../../core/audit/wire';
import type { LimitsPreview } from '../../../../domain/limits/wire';
import { writeHeaders } from '../../../api/dataProvider';
import { ApiError, request } from '../../../api/http';
import { useWrite } from '../../../crud/useWrite';

export type Preview = UndoPreview & LimitsPreview;

/** A dry run, and then exactly what it showed. */
export function useUndo(id: number, onDone: () => void) {
  const translate = useTranslate();
  const path = `/audit/${id}/undo`;
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['audit', 'undo', id],
    queryFn: async ({ signal }) =>
      (await request(path, { method: 'POST', query: { dryRun: true }, signal })) as Preview,
    gcTime: 0,
  });
  const { run, busy } = useWrite(onDone, { success: translate('audit.undo.done') });
  const [renewed, setRenewed] = useState(false);
  const preview = error ? undefined : data;

  async function apply(reason: string) {
    if (!preview) return;
    const failure = await run((meta) =>
      request(path, {
        method: 'POST',
        query: { digest: preview.digest },
        headers: writeHeaders({ meta: { ...meta, reason } }),
      }),
    );
    // After a lost reply the preview stays, so that Undo can be repeated with the same key.
    if (!(failure instanceof ApiError && [409, 412].includes(failure.status))) return;
    await refetch();
    setRenewed(failure.status === 412);
  }

  return { preview, refusal: error?.message, renewed, planning: isFetching, busy, apply };
}
