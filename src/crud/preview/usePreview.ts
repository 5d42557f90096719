import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Preview } from '../../../core/audit/wire';
import { ApiError, isUnanswered } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import {
  useMethod,
  type InputOf,
  type Method,
  type MethodName,
  type OutputOf,
} from '../../api/dataProvider';
import { messageOf } from '../../api/messageOf';
import { useOperation, type OperationOptions, type Outcome } from '../../api/useOperation';
import type { Progress } from '../../ui/LargeDialog';
import { useReason, type ReasonProps } from '../../ui/Reason';

export interface PreviewOptions<M> extends OperationOptions<InputOf<M>, OutputOf<M>> {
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
  planning?: boolean;
  /** What is running, while the dialog cannot be left. */
  progress?: Progress;
  /** The preview asks for it. A form can offer it earlier. */
  reason: ReasonProps;
  apply: () => void;
  reset: () => void;
}

type Shown<Input> = Pick<Flow, 'plan' | 'renewed' | 'refusal' | 'planning'> & { input: Input };

/**
 * `useOperation` with a dry run, its preview, and then exactly what was previewed; if the data
 * changed meanwhile, a new preview. A back end without dry runs gets the call alone.
 *
 *   const flow = usePreview('copyLimits', { onSuccess: close });
 *   <Button onClick={() => flow.start(input)} />
 *   {flow.plan && <PreviewDialog flow={flow} title={title} />}
 */
export function usePreview<M extends MethodName | Method>(method: M, options: PreviewOptions<M>) {
  const { inDialog, first, skips, onRefused, onSuccess, ...texts } = options;
  const translate = useTranslate();
  const [send, previews, reason] = [useMethod(method), useCan('previews'), useReason()];
  const [shown, setShown] = useState<Shown<InputOf<M>>>();
  const [uploaded, setUploaded] = useState(1);
  /** Only the last dry run that was asked for may show. */
  const turn = useRef(0);
  const operation = useOperation(method, {
    ...texts,
    onSuccess(data, input) {
      setShown(undefined);
      reason.onChange('');
      onSuccess?.(data, input);
    },
  });
  const watching = (input: unknown) =>
    input instanceof FormData ? { onProgress: setUploaded } : {};

  function refused(error: unknown) {
    setShown(undefined);
    if (error instanceof ApiError) onRefused?.(error);
  }

  async function run(input: InputOf<M>, digest?: string) {
    const { error } = await operation.run(input, {
      ...watching(input),
      digest,
      reason: reason.value,
    });
    const status = error instanceof ApiError && error.status;
    if (status === 412 && digest) await plan(input, true);
    else if (status === 409 && digest && inDialog) await plan(input);
    // After a lost reply the preview stays, so that Apply can be repeated with the same key.
    else if (error && !inDialog && !isUnanswered(error)) refused(error);
  }

  /** With no toast, since the dialog shows the refusal. */
  function planInDialog(input: InputOf<M>): Promise<Outcome<Preview>> {
    operation.startOver();
    setShown({ input, planning: true });
    return send(input, { dryRun: true }).then(
      (data) => ({ done: true, data: data as Preview }),
      (error: unknown) => ({ done: false, error }),
    );
  }

  async function plan(input: InputOf<M>, renewed = false) {
    const mine = ++turn.current;
    const { data, error } = await (inDialog
      ? planInDialog(input)
      : operation.preview<Preview>(input, watching(input)));
    if (mine !== turn.current) return;
    if (data && !renewed && skips?.(data)) await run(input, data.digest);
    else if (data) setShown({ input, plan: data, renewed });
    else if (inDialog) setShown({ input, refusal: messageOf(error) });
    else refused(error);
  }

  const planFirst = useEffectEvent(() => first !== undefined && turn.current === 0 && plan(first));
  useEffect(() => void planFirst(), []);

  const busy = operation.busy || operation.planning;
  const stage: Progress =
    uploaded < 1
      ? {
          text: translate('preview.uploading', { percent: Math.floor(100 * uploaded) }),
          share: uploaded,
        }
      : { text: translate(operation.planning ? 'preview.planning' : 'preview.applying') };
  return {
    ...shown,
    busy,
    progress: busy ? stage : undefined,
    reason,
    start: (input: InputOf<M>) => void (busy || (previews || inDialog ? plan(input) : run(input))),
    /** Goes without a preview. */
    run,
    apply: () => void (shown && run(shown.input, shown.plan?.digest)),
    /** Asks again, after a part of the plan was made. */
    replan: () => void (shown && plan(shown.input)),
    reset: () => {
      turn.current++;
      setShown(undefined);
    },
  };
}
