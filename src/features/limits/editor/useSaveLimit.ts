import { useQueryClient } from '@tanstack/react-query';
import { useTranslate, type RaRecord } from 'react-admin';
import { isObject } from '../../../../core/values';
import { useCapability } from '../../../api/capabilities';
import { ApiError } from '../../../api/http';
import type { Conflict } from '../../../crud/form/conflict/useConflict';
import { useRecordCalls } from '../../../crud/useRecordCalls';
import { useWrite } from '../../../crud/useWrite';
import { useBulkWrite } from '../preview/useBulkWrite';
import type { LimitForm } from './useLimitForm';

interface Options {
  conflict: Conflict<RaRecord | undefined>;
  form: LimitForm;
  title: string;
  onSaved: () => void;
  onRefused: (error: ApiError) => void;
}

/** Saves the form: after a preview if it would write amounts that it does not show. */
export function useSaveLimit({ conflict, form, title, onSaved, onRefused }: Options) {
  const { record, recover } = conflict;
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const { save, showSaved } = useRecordCalls();
  const { body, fromTemplate, newTemplate } = form;
  const isBlind = fromTemplate || (newTemplate !== undefined && !newTemplate.rows);
  const previewsFirst = useCapability('limits') && isBlind;

  function finish() {
    // `useWrite` reloads lists and selects, after the specified delay.
    void queryClient.invalidateQueries({
      queryKey: ['limits'],
      predicate: ({ queryKey }) => !['getList', 'options'].includes(String(queryKey[1])),
    });
    onSaved();
  }
  const direct = useWrite(finish, { recover });
  const previewed = useBulkWrite({
    title: translate('limitsBulk.previewOf', { action: title }),
    onRefused,
    recover,
    onDone(saved) {
      if (record && isObject(saved)) showSaved({ ...saved, id: record.id });
      finish();
    },
  });
  const { reason, preview } = previewed;

  async function send() {
    if (previewsFirst) {
      return previewed.start(
        record
          ? { method: 'PUT', path: `/limits/${record.id}`, body, previousData: record }
          : { path: '/limits', body },
      );
    }
    const error = await direct.run((meta) => save(record, body, meta), reason.value);
    if (error instanceof ApiError) onRefused(error);
  }
  return { send, previewsFirst, busy: direct.busy || previewed.busy, reason, preview };
}
