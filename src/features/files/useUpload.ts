import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { ApiError, request } from '../../api/http';
import { useWrite } from '../../crud/useWrite';
import type { Place } from './PlaceInputs';

/** Sends files in one call. `refusals` holds what the server said of each. */
export function useUpload(onDone: () => void) {
  const translate = useTranslate();
  const { run, busy } = useWrite(onDone);
  const [share, setShare] = useState(0);
  const [refusals, setRefusals] = useState(new Map<File, string | undefined>());
  const sending = useRef<AbortController>(undefined);
  const stopped = translate('files.stopped');
  // Someone who discards the dialog by leaving the page does not want its files either.
  useEffect(() => () => sending.current?.abort(new Error(stopped)), [stopped]);

  async function send({ type, directory }: Place, files: File[]) {
    const body = new FormData();
    body.set('type', type);
    body.set('directory', directory);
    for (const [index, file] of files.entries()) body.set(`files_${index}`, file);
    // No idempotency key: a repeat changes nothing, and a retry may have other files.
    const error = await run(() => {
      sending.current = new AbortController();
      const { signal } = sending.current;
      return request('/files', { method: 'POST', body, signal, onProgress: setShare });
    });
    const errors = error instanceof ApiError ? error.body.errors : undefined;
    setRefusals(new Map(files.map((file, index) => [file, errors?.[`files_${index}`]])));
  }
  return { send, busy, share, refusals, stop: () => sending.current?.abort(new Error(stopped)) };
}
