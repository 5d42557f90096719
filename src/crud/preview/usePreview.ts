import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { HeldPreview as Preview } from '../../../core/approvals';
import { isObject } from '../../../core/values';
import { ApiError, isUnanswered, wasCanceled } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import {
  useMethod,
  type InputOf,
  type Method,
  type MethodName,
  type OutputOf,
} from '../../api/dataProvider';
import { messageOf } from '../../api/messageOf';
import { Stored } from '../../api/requests';
import { useOperation, type OperationOptions, type Outcome } from '../../api/useOperation';
import type { Progress } from '../../ui/LargeDialog';
import { useReason, type ReasonProps } from '../../ui/Reason';
import { useLater, type Later, type LaterOptions } from '../later/useLater';

export interface PreviewOptions<M>
  extends OperationOptions<InputOf<M>, OutputOf<M>>, Pick<LaterOptions, 'right' | 'revert'> {
  /** The dialog is open before there is a plan, and shows the wait and a refusal itself. */
  inDialog?: boolean;
  /** An input to preview at once. */
  first?: InputOf<M>;
  /** Applies such a plan without showing it. */
  skips?: (plan: Preview) => boolean;
  /** Gets a refusal after its toast, to show `body.errors` beside the inputs. */
  onRefused?: (error: ApiError) => void;
}

/** What `PreviewDialog` shows and sets off. */
export interface Flow {
  plan?: Preview;
  /** The data changed under the preview before this one. */
  renewed?: boolean;
  /** Why there is no plan. */
  refusal?: string;
  /** The refusal is only that the person canceled. */
  canceled?: boolean;
  planning?: boolean;
  /** What is running, while the dialog cannot be left. */
  progress?: Progress;
  /** The preview asks for it. A form can offer it earlier. */
  reason: ReasonProps;
  later: Later;
  apply: () => void;
  replan: () => void;
  reset: () => void;
}

type Shown<Input> = Pick<Flow, 'plan' | 'renewed' | 'refusal' | 'canceled' | 'planning'> & {
  input: Input;
};

/**
 * `useOperation` with a dry run, its preview, and then exactly what was previewed; if the data
 * changed meanwhile, a new preview. A back end without dry runs gets the call alone.
 *
 *   const flow = usePreview('copyLimits', { onDone: close });
 *   <Button onClick={() => flow.start(input)} />
 *   {flow.plan && <PreviewDialog flow={flow} title={title} />}
 */
export function usePreview<M extends MethodName | Method>(method: M, options: PreviewOptions<M>) {
  const { inDialog, first, skips, onRefused, onDone, right, revert, ...texts } = options;
  const translate = useTranslate();
  const [send, previews, reason] = [useMethod(method), useCan('previews'), useReason()];
  const [shown, setShown] = useState<Shown<InputOf<M>>>();
  const later = useLater({ right, revert, isHeld: shown?.plan && shown.plan.holds !== undefined });
  const [uploaded, setUploaded] = useState(1);
  /** Only the last dry run that was asked for may show. The one before is canceled. */
  const planning = useRef<AbortController>(undefined);
  const operation = useOperation(method, {
    ...texts,
    onDone() {
      setShown(undefined);
      reason.onChange('');
      later.setTimes({ runAt: '', revertAt: '' });
      onDone?.();
    },
  });
  const watching = (input: unknown) =>
    input instanceof FormData || (isObject(input) && input.form instanceof FormData)
      ? { onProgress: setUploaded }
      : {};

  function refused(error: unknown) {
    setShown(undefined);
    if (error instanceof ApiError) onRefused?.(error);
  }

  async function run(input: InputOf<M>, digest?: string) {
    const call = { ...watching(input), ...later.call, digest, reason: reason.value };
    const { error } = await operation.run(input, call);
    // The preview stays, and can be applied after all.
    if (wasCanceled(error) || error instanceof Stored) return;
    const errors = error instanceof ApiError && error.body.errors;
    if (errors && (errors.runAt ?? errors.revertAt)) return;
    const status = error instanceof ApiError && error.status;
    if (status === 412 && digest) await plan(input, true);
    else if (status === 409 && digest && inDialog) await plan(input);
    // After a lost reply the preview stays, so that Apply can be repeated with the same key.
    else if (error && !inDialog && !isUnanswered(error)) refused(error);
  }

  /** With no toast, since the dialog shows the refusal. */
  function planInDialog(input: InputOf<M>, signal: AbortSignal): Promise<Outcome<Preview>> {
    operation.startOver();
    setShown({ input, planning: true });
    return send(input, { dryRun: true, signal }).then(
      (data) => ({ done: true, data: data as Preview }),
      (error: unknown) => ({ done: false, error }),
    );
  }

  async function plan(input: InputOf<M>, renewed = false) {
    planning.current?.abort();
    const { signal } = (planning.current = new AbortController());
    // The dialog says it instead.
    if (renewed) operation.dismissFailure();
    const { data, error } = await (inDialog
      ? planInDialog(input, signal)
      : operation.preview<Preview>(input, { ...watching(input), signal }));
    if (signal.aborted) return;
    if (data && !renewed && skips?.(data)) await run(input, data.digest);
    else if (data) setShown({ input, plan: data, renewed });
    else if (inDialog) setShown({ input, refusal: messageOf(error), canceled: wasCanceled(error) });
    else refused(error);
  }

  const planFirst = useEffectEvent(() => first !== undefined && plan(first));
  useEffect(() => {
    void planFirst();
    return () => planning.current?.abort();
  }, []);

  const busy = operation.busy || operation.planning;
  const percent = Math.floor(100 * uploaded);
  const stage: Progress =
    uploaded < 1
      ? { text: translate('preview.uploading', { percent }), share: uploaded }
      : { text: translate(operation.planning ? 'preview.planning' : 'preview.applying') };
  return {
    ...shown,
    busy,
    progress: busy ? stage : undefined,
    reason,
    later,
    start: (input: InputOf<M>) => void (busy || (previews || inDialog ? plan(input) : run(input))),
    /** Goes without a preview. */
    run,
    apply: () => void (shown && run(shown.input, shown.plan?.digest)),
    /** Asks again, after a cancel or after a part of the plan was made. */
    replan: () => void (shown && plan(shown.input)),
    reset: () => {
      planning.current?.abort();
      setShown(undefined);
    },
  };
}
