import { useQueryClient } from '@tanstack/react-query';
import { useTranslate, type RaRecord } from 'react-admin';
import { isObject } from '../../../../core/values';
import { useCapability } from '../../../api/capabilities';
import { ApiError } from '../../../api/http';
import { useRecordCalls } from '../../../crud/useRecordCalls';
import { useWrite } from '../../../crud/useWrite';
import { useBulkWrite } from '../preview/useBulkWrite';
import type { LimitForm } from './useLimitForm';

interface Options {
  record: RaRecord | undefined;
  form: LimitForm;
  title: string;
  onSaved: () => void;
  onRefused: (error: ApiError) => void;
}

/** Saves the form: after a preview if it would write amounts that it does not show. */
export function useSaveLimit({ record, form, title, onSaved, onRefused }: Options) {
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
  const direct = useWrite(finish);
  const previewed = useBulkWrite({
    title: translate('limitsBulk.previewOf', { action: title }),
    onRefused,
    onDone(saved) {
      if (record && isObject(saved)) showSaved({ ...saved, id: record.id });
      finish();
    },
  });

  async function send() {
    if (previewsFirst) {
      return previewed.start(
        record
          ? { method: 'PUT', path: `/limits/${record.id}`, body, previousData: record }
          : { path: '/limits', body },
      );
    }
    const error = await direct.run((meta) => save(record, body, meta));
    if (error instanceof ApiError) onRefused(error);
  }
  return { send, previewsFirst, busy: direct.busy || previewed.busy, preview: previewed.preview };
}
