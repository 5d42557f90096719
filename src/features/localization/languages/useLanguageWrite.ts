import { useQueryClient } from '@tanstack/react-query';
import type { Language } from '../../../../domain/localization/wire';
import { writeHeaders } from '../../../api/dataProvider';
import { isUnanswered, request, type RequestOptions } from '../../../api/http';
import { useWrite } from '../../../crud/useWrite';
import { itemsKey, LANGUAGES_PATH } from '../useItems';

/** Writes to a language, or without one to the list. It is done once the list shows the result. */
export function useLanguageWrite(language: Language | undefined, onDone: () => void) {
  const queryClient = useQueryClient();
  const { run, busy } = useWrite(onDone);
  const reload = () => queryClient.invalidateQueries({ queryKey: itemsKey(LANGUAGES_PATH) });
  // No idempotency key: the next try may be another language, and a code is never added twice.
  const send = (options: RequestOptions, reason?: string) =>
    run(() =>
      request(language ? `${LANGUAGES_PATH}/${language.id}` : LANGUAGES_PATH, {
        ...options,
        headers: writeHeaders({ previousData: language && { ...language }, meta: { reason } }),
      }).then(reload, (error: unknown) => {
        if (isUnanswered(error)) void reload();
        throw error;
      }),
    );
  return { send, busy };
}
