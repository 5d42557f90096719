import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { randomGroups } from '../../core/random';
import { messageOf } from '../../core/values';
import type { WriteMeta } from '../api/dataProvider';
import { ApiError } from '../api/http';
import { toast } from '../ui/toast';

const RELOAD_DELAY_MS = 500;

interface Options {
  success?: string;
  successTitle?: string;
  /** The title of the error's toast. */
  failure?: string;
  /** Words the error's message. */
  explain?: (cause: string) => string;
  /** Gets the error first. True if it tells the user by itself, in place of the toast. */
  recover?: (error: unknown) => Promise<boolean>;
}

/**
 * What every dialog that writes has in common: one call at a time, the toast, and the reload.
 * `run` gives the error if the call failed, so that the dialog can stay open.
 */
export function useWrite(onDone: () => void, { recover, ...texts }: Options = {}) {
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const idempotencyKey = useRef<string>(undefined);
  const [busy, setBusy] = useState(false);
  const started = useRef(false);

  // Lists and selects show other resources' names, so all that is on screen is read again.
  const reload = () =>
    void queryClient.invalidateQueries({
      predicate: ({ queryKey }) => ['getList', 'options'].includes(String(queryKey[1])),
    });

  async function run(
    call: (meta: WriteMeta) => Promise<unknown>,
    reason?: string,
  ): Promise<unknown> {
    if (started.current) return undefined;
    started.current = true;
    setBusy(true);
    try {
      await call({ idempotencyKey: (idempotencyKey.current ??= randomGroups(32)), reason });
    } catch (error) {
      const cause = messageOf(error);
      if (!(await recover?.(error)))
        toast.error(texts.explain?.(cause) ?? cause, { title: texts.failure });
      // The row on screen is out of date.
      if (error instanceof ApiError && [404, 412].includes(error.status)) reload();
      return error;
    } finally {
      started.current = false;
      setBusy(false);
    }
    idempotencyKey.current = undefined;
    toast.success(texts.success ?? translate('crud.success'), { title: texts.successTitle });
    setTimeout(reload, RELOAD_DELAY_MS);
    onDone();
    return undefined;
  }
  return { run, busy };
}
