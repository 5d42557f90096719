import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Preview } from '../../../core/audit/wire';
import type { Values } from '../../../core/values';
import { useCapability } from '../../api/capabilities';
import { writeHeaders, type WriteMeta } from '../../api/dataProvider';
import { ApiError, isOutdated, isUnanswered, request, type RequestOptions } from '../../api/http';
import { messageOf } from '../../api/messageOf';
import type { ReasonProps } from '../../ui/ReasonField';
import { dismissToast, toast } from '../../ui/toast';
import { useReason } from '../../ui/useReason';
import type { Progress } from '../../ui/WorkDialog';
import { useWrite } from '../useWrite';
import type { Plan } from './ChangePreview';

export interface PreviewedCall extends Pick<RequestOptions, 'method' | 'body'> {
  path: string;
  /** The record that an update starts from, for its version. */
  previousData?: Values;
}

export interface PreviewOptions<Answer> {
  /** Gets the applied call's answer. */
  onDone: (answer: unknown) => void;
  /** The text of its toast. */
  success?: string;
  /** The dialog is open before there is a plan, and shows the wait and a refusal itself. */
  inDialog?: boolean;
  /** A call to preview at once. */
  first?: PreviewedCall;
  /** Applies such a plan without showing it. */
  skips?: (plan: Answer) => boolean;
  /** Gets a refusal after its toast, to show `body.errors` beside the inputs. */
  onRefused?: (error: ApiError) => void;
  /** Gets a failure first, as in `useWrite`. */
  recover?: (error: unknown) => Promise<boolean>;
}

/** What `PreviewDialog` shows and sets off. */
export interface Flow<Answer extends Plan = Plan> {
  plan?: Answer;
  /** The data changed under the preview before this one. */
  renewed?: boolean;
  /** Why there is no plan. */
  refusal?: string;
  planning: boolean;
  /** What is running, while the dialog cannot be left. */
  progress?: Progress;
  /** The preview asks for it. A form can offer it earlier. */
  reason: ReasonProps;
  apply: () => void;
  reset: () => void;
}

type Shown<Answer extends Plan> = Pick<Flow<Answer>, 'plan' | 'renewed' | 'refusal'> & {
  call?: PreviewedCall;
};

/**
 * A dry run, its preview, and then exactly what was previewed; if the data changed meanwhile, a new
 * preview. A back end without dry runs gets the call alone.
 *
 *     const flow = usePreview({ onDone });
 *     <Button onClick={() => flow.start({ path, body })} />
 *     {flow.plan && <PreviewDialog flow={flow} title={title} />}
 */
export function usePreview<Answer extends Plan = Preview>(options: PreviewOptions<Answer>) {
  const { onDone, success, inDialog, first, skips, onRefused, recover } = options;
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const previews = useCapability('write-headers');
  const [shown, setShown] = useState<Shown<Answer>>({});
  const [planning, setPlanning] = useState(false);
  const reason = useReason();
  const { run, busy, startOver } = useWrite(
    () => {
      setShown({});
      reason.onChange('');
    },
    { recover, success },
  );
  const [uploaded, setUploaded] = useState(1);
  const refusalToast = useRef(0);
  /** Only the last dry run that was asked for may show. */
  const turn = useRef(0);

  function send(
    { path, method = 'POST', body, previousData }: PreviewedCall,
    query: Values,
    meta?: WriteMeta,
  ) {
    const onProgress = body instanceof FormData ? setUploaded : undefined;
    const headers = writeHeaders({ previousData, meta });
    return request(path, { method, body, query, headers, onProgress });
  }

  function refused(error: unknown) {
    setShown({});
    if (error instanceof ApiError) onRefused?.(error);
  }

  async function apply(call: PreviewedCall, digest?: string) {
    let answer: unknown;
    let sent = false;
    const error = await run(async (meta) => {
      answer = await send(call, { digest }, meta);
      sent = true;
    }, reason.value);
    const status = error instanceof ApiError && error.status;
    if (sent) onDone(answer);
    else if (status === 412 && digest) await plan(call, true);
    else if (status === 409 && inDialog) await plan(call);
    // After a lost reply the preview stays, so that Apply can be repeated with the same key.
    else if (error && !inDialog && !isUnanswered(error)) refused(error);
  }

  async function planFailed(call: PreviewedCall, error: unknown) {
    if (inDialog) return setShown({ refusal: messageOf(error) });
    if (!(await recover?.(error))) refusalToast.current = toast.error(messageOf(error));
    // The row on screen is out of date, and would be refused again.
    if (call.previousData && isOutdated(error)) {
      void queryClient.invalidateQueries({
        predicate: ({ queryKey }) => queryKey[1] === 'getList',
      });
    }
    refused(error);
  }

  async function plan(call: PreviewedCall, renewed = false) {
    // "Nothing was imported" must not stand beside the next try's "Success".
    dismissToast(refusalToast.current);
    const mine = ++turn.current;
    setPlanning(true);
    if (inDialog) setShown({});
    const answer = (await send(call, { dryRun: true }).catch(async (error: unknown) => {
      if (mine === turn.current) await planFailed(call, error);
    })) as Answer | undefined;
    if (mine !== turn.current) return;
    setPlanning(false);
    if (!answer) return;
    if (!renewed && skips?.(answer)) return apply(call, answer.digest);
    // What is approved in a new preview is no retry of an earlier one.
    startOver();
    setShown({ call, plan: answer, renewed });
  }

  const planFirst = useEffectEvent(() => first && turn.current === 0 && void plan(first));
  useEffect(() => void planFirst(), []);

  const stage: Progress =
    uploaded < 1
      ? {
          text: translate('preview.uploading', { percent: Math.floor(100 * uploaded) }),
          share: uploaded,
        }
      : { text: translate(planning ? 'preview.planning' : 'preview.applying') };
  const isBlocked = busy || (planning && !inDialog);
  return {
    ...shown,
    planning,
    busy: isBlocked,
    progress: isBlocked ? stage : undefined,
    reason,
    start: (call: PreviewedCall) => void (isBlocked || (previews ? plan(call) : apply(call))),
    apply: () => void (shown.call && apply(shown.call, shown.plan?.digest)),
    reset: () => {
      turn.current++;
      setPlanning(false);
      setShown({});
    },
  };
}
