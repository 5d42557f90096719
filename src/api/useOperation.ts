/**
 * The console's writes go through this hook:
 *
 *   const { run, busy } = useOperation('endSignIn', { success: text('ended'), onDone: close });
 *   const { done, data, error } = await run(id, { reason });
 *
 * The method is one of the data provider's (see dataProvider.ts), or a function `(input, call)` made
 * of them. `saveRecord` and `removeRecord` write a declared resource. The hook sends one call at a
 * time, never retries by itself, shows the toast and reloads the lists. After a failure the dialog
 * can stay open: the next `run` is a retry, unless `startOver` or a preview comes between.
 *
 * crud/RemoveDialog.tsx and features/profile/SignInRow.tsx are short examples. Reads go through
 * react-admin's hooks or `useRead`, and `useCan` in authProvider.ts says what to offer.
 *
 * Where `useCan('previews')`, `preview(input)` is the dry run, and `run(input, { digest })` then
 * does exactly what it showed.
 *
 * A call that takes long shows its progress and can be canceled (longWork.ts). The hook says so
 * itself, and gives the error, which `wasCanceled` knows.
 *
 * A write that a rule holds asks the person, and becomes a request. So does one with `runAt` or
 * `revertAt`. The hook says so, calls `onDone` but not `onSuccess`, and gives the error `Stored`.
 *
 * Calls that run side by side, such as blocks and the cells of a grid, use the provider directly. So do
 * a picture's upload and the forms that ask for a password.
 *
 * react-admin's mutation hooks would reload the list at once, where the specification waits half a
 * second, and would send an emptied page back to page 1.
 */
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useTranslate, type GetListResult, type RaRecord } from 'react-admin';
import { randomGroups } from '../../core/random';
import { isObject } from '../../core/values';
import { isOutdated, wasCanceled, wasRefused } from './ApiError';
import {
  useMethod,
  type InputOf,
  type Method,
  type MethodName,
  type OutputOf,
} from './dataProvider';
import type { Call } from './http';
import { messageOf } from './messageOf';
import type { RecordInput } from './records';
import { Stored } from './requests';
import { dismissToast, mayBeDone, toast, toastFailedWrite } from './toast';

const RELOAD_DELAY_MS = 500;

export interface OperationOptions<Input, Output> {
  onSuccess?: (data: Output, input: Input) => void;
  /** Also when it has become a request. It is what closes a dialog. */
  onDone?: () => void;
  /** The toast's text. False shows none. */
  success?: string | false;
  successTitle?: string;
  /** The title of the error's toast. */
  failure?: string;
  /** Words the error's message. */
  explain?: (cause: string) => string;
  /** Gets the error first. True if it tells the user by itself, in place of the toast. */
  recover?: (error: unknown) => boolean | Promise<boolean>;
}

/** Has no error either when the call was not sent, because another was under way. */
export type Outcome<Data> =
  | { done: true; data: Data; error?: undefined }
  | { done: false; data?: undefined; error?: unknown };

const isRecord = (held: unknown): held is RaRecord => isObject(held) && 'id' in held;
const isList = (held: unknown) => isObject(held) && Array.isArray(held.data);

/** Someone who edits the row again before the reload must start from what was saved. */
export function useShowSaved() {
  const queryClient = useQueryClient();
  return (resource: string, saved: RaRecord) =>
    void queryClient.setQueriesData<GetListResult<RaRecord>>(
      // Other screens use that key to be reloaded with the lists, but hold something else.
      { queryKey: [resource, 'getList'], predicate: ({ state }) => isList(state.data) },
      (list) =>
        list && { ...list, data: list.data.map((row) => (row.id === saved.id ? saved : row)) },
    );
}

export function useOperation<M extends MethodName | Method>(
  method: M,
  { onSuccess, onDone, recover, ...texts }: OperationOptions<InputOf<M>, OutputOf<M>> = {},
) {
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const [send, showSaved] = [useMethod(method), useShowSaved()];
  /** The key of a try that may have arrived. Its retries carry it too. */
  const unconfirmedKey = useRef<string>(undefined);
  const [busy, setBusy] = useState(false);
  const [planning, setPlanning] = useState(false);
  const started = useRef(false);
  const failureToast = useRef(0);
  const isInDoubt = useRef(false);
  const startOver = () => void (unconfirmedKey.current = undefined);
  const dismissFailure = () => dismissToast(failureToast.current);
  // Whoever gives up after a lost reply must not be left with what was on screen before it.
  useEffect(
    () => () => {
      if (isInDoubt.current) void queryClient.invalidateQueries();
    },
    [queryClient],
  );

  // Lists and selects show other resources' names, so all that is on screen is read again.
  const reload = (kinds = ['getList', 'getMany', 'options']) =>
    void queryClient.invalidateQueries({
      predicate: ({ queryKey }) => kinds.includes(String(queryKey[1])),
    });

  function reportCancel(error: unknown) {
    // That a retry is canceled says nothing about the first try.
    failureToast.current = isInDoubt.current
      ? toast.warning(translate('ui.work.retryCanceled'))
      : toast.info(messageOf(error));
  }

  function reportStored(stored: Stored) {
    startOver();
    isInDoubt.current = false;
    toastFailedWrite(stored);
    reload();
    onDone?.();
  }

  async function report(error: unknown) {
    if (error instanceof Stored) return reportStored(error);
    if (wasCanceled(error)) return reportCancel(error);
    const isUnclear = mayBeDone(error);
    // What follows a merge is another save.
    if (await recover?.(error)) startOver();
    else
      failureToast.current = toastFailedWrite(
        error,
        texts.failure,
        texts.explain?.(messageOf(error)),
      );
    isInDoubt.current ||= isUnclear;
    // Not the selects, which the open form needs, while the connection may be down.
    if (isUnclear) reload(['getList']);
    else if (isOutdated(error)) reload();
  }

  async function run(input: InputOf<M>, call: Call = {}): Promise<Outcome<OutputOf<M>>> {
    if (started.current) return { done: false };
    started.current = true;
    setBusy(true);
    // It must not stand beside this try's "Success".
    dismissFailure();
    const idempotencyKey = unconfirmedKey.current ?? randomGroups(32);
    let data: OutputOf<M>;
    try {
      data = await send(input, { idempotencyKey, ...call });
    } catch (error) {
      // An outside system answers a repeat as before, so a refusal must not pass its key on.
      if (!wasRefused(error)) unconfirmedKey.current = idempotencyKey;
      await report(error);
      return { done: false, error };
    } finally {
      started.current = false;
      setBusy(false);
    }
    startOver();
    isInDoubt.current = false;
    if (method === 'saveRecord' && isRecord(data)) showSaved((input as RecordInput).resource, data);
    if (texts.success !== false)
      toast.success(texts.success ?? translate('crud.success'), { title: texts.successTitle });
    setTimeout(() => reload(), RELOAD_DELAY_MS);
    try {
      onSuccess?.(data, input);
      onDone?.();
    } catch (error) {
      // It was saved, so what follows must not pass for a refusal.
      await report(error);
    }
    return { done: true, data };
  }

  async function preview<Plan = OutputOf<M>>(
    input: InputOf<M>,
    call?: Call,
  ): Promise<Outcome<Plan>> {
    dismissFailure();
    setPlanning(true);
    try {
      const data = (await send(input, { ...call, dryRun: true })) as Plan;
      // What is approved in a new preview is no retry of an earlier one.
      startOver();
      return { done: true, data };
    } catch (error) {
      if (wasCanceled(error)) reportCancel(error);
      else if (!call?.signal?.aborted && !(await recover?.(error)))
        failureToast.current = toast.error(messageOf(error), { title: texts.failure });
      // The row on screen is out of date, and would be refused again.
      if (isOutdated(error)) reload(['getList']);
      return { done: false, error };
    } finally {
      setPlanning(false);
    }
  }

  return { run, preview, busy, planning, startOver, dismissFailure };
}
