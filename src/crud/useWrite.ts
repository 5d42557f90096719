import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { messageOf } from '../../core/values';
import type { WriteMeta } from '../api/dataProvider';
import { ApiError } from '../api/http';
import { toast } from '../ui/toast';

const RELOAD_DELAY_MS = 500;

// Not randomUUID, which plain-HTTP origins lack.
const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');

/**
 * What every dialog that writes has in common: one call at a time, the toast, and the reload.
 * `run` gives the error if the call failed, so that the dialog can stay open.
 */
export function useWrite(onDone: () => void) {
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const [idempotencyKey] = useState(randomKey);
  const [busy, setBusy] = useState(false);
  const started = useRef(false);

  // Lists and selects show other resources' names, so all that is on screen is read again.
  const reload = () =>
    void queryClient.invalidateQueries({
      predicate: ({ queryKey }) => ['getList', 'options'].includes(String(queryKey[1])),
    });

  async function run(call: (meta: WriteMeta) => Promise<unknown>): Promise<unknown> {
    if (started.current) return undefined;
    started.current = true;
    setBusy(true);
    try {
      await call({ idempotencyKey });
    } catch (error) {
      toast.error(messageOf(error));
      // The row on screen is out of date.
      if (error instanceof ApiError && [404, 412].includes(error.status)) reload();
      started.current = false;
      setBusy(false);
      return error;
    }
    toast.success(translate('crud.success'));
    setTimeout(reload, RELOAD_DELAY_MS);
    onDone();
    return undefined;
  }
  return { run, busy };
}
