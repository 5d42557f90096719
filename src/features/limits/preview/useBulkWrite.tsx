import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { LimitsPreview } from '../../../../domain/limits/wire';
import type { Values } from '../../../../core/values';
import { useCapability } from '../../../api/capabilities';
import { writeHeaders, type WriteMeta } from '../../../api/dataProvider';
import {
  ApiError,
  isOutdated,
  isUnanswered,
  request,
  type RequestOptions,
} from '../../../api/http';
import { messageOf } from '../../../api/messageOf';
import { useWrite } from '../../../crud/useWrite';
import { dismissToast, toast } from '../../../ui/toast';
import { useReason } from '../../../ui/useReason';
import { PreviewDialog } from './PreviewDialog';
import type { Progress } from './WorkDialog';

export interface BulkCall extends Pick<RequestOptions, 'method' | 'body'> {
  path: string;
  /** The record that an update starts from, for its version. */
  previousData?: Values;
  /** Stands above the preview's counts, to say what was asked for. */
  about?: ReactNode;
  /** Words the preview as a removal. */
  removal?: boolean;
}

interface Options {
  /** The preview's heading. */
  title: string;
  /** Applies at once when the call would change no limit, as for a template that nobody uses. */
  skipEmptyPreview?: boolean;
  /** Gets the applied call's answer. */
  onDone: (answer: unknown) => void;
  /** Gets a refusal after its toast, to show `body.errors` beside the inputs. */
  onRefused?: (error: ApiError) => void;
  /** Gets a failure first, as in `useWrite`. */
  recover?: (error: unknown) => Promise<boolean>;
}

interface Shown {
  call: BulkCall;
  preview: LimitsPreview;
  /** The data changed under the preview before this one. */
  renewed: boolean;
}

/**
 * A write of many limits: with the bundled server a dry run, its preview, and then exactly what was
 * previewed; with any other back end, the call alone. Render `preview`.
 */
export function useBulkWrite({ title, skipEmptyPreview, onDone, onRefused, recover }: Options) {
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const previews = useCapability('limits');
  const [shown, setShown] = useState<Shown>();
  const [planning, setPlanning] = useState(false);
  const reason = useReason();
  const { run, busy, startOver } = useWrite(
    () => {
      setShown(undefined);
      reason.onChange('');
    },
    { recover },
  );
  const [uploaded, setUploaded] = useState(1);
  const refusalToast = useRef(0);

  function send(
    { path, method = 'POST', body, previousData }: BulkCall,
    query: Values,
    meta?: WriteMeta,
  ) {
    const onProgress = body instanceof FormData ? setUploaded : undefined;
    const headers = writeHeaders({ previousData, meta });
    return request(path, { method, body, query, headers, onProgress });
  }

  function refused(error: unknown) {
    setShown(undefined);
    if (error instanceof ApiError) onRefused?.(error);
  }

  async function apply(call: BulkCall, digest?: string) {
    let answer: unknown;
    let sent = false;
    const error = await run(async (meta) => {
      answer = await send(call, { digest }, meta);
      sent = true;
    }, reason.value);
    if (sent) onDone(answer);
    else if (error instanceof ApiError && error.status === 412 && digest) await plan(call, true);
    // After a lost reply the preview stays, so that Apply can be repeated with the same key.
    else if (error && !isUnanswered(error)) refused(error);
  }

  async function plan(call: BulkCall, renewed = false) {
    // "Nothing was imported" must not stand beside the next try's "Success".
    dismissToast(refusalToast.current);
    setPlanning(true);
    const preview = (await send(call, { dryRun: true })
      .catch(async (error: unknown) => {
        if (!(await recover?.(error))) refusalToast.current = toast.error(messageOf(error));
        // The row on screen is out of date, and would be refused again.
        if (call.previousData && isOutdated(error)) {
          void queryClient.invalidateQueries({
            predicate: ({ queryKey }) => queryKey[1] === 'getList',
          });
        }
        refused(error);
      })
      .finally(() => setPlanning(false))) as LimitsPreview | undefined;
    if (!preview) return;
    if (skipEmptyPreview && !preview.limits && !renewed) await apply(call, preview.digest);
    else {
      // What is approved in a new preview is no retry of an earlier one.
      startOver();
      setShown({ call, preview, renewed });
    }
  }

  const stage: Progress =
    uploaded < 1
      ? {
          text: translate('limitsPreview.uploading', { percent: Math.floor(100 * uploaded) }),
          share: uploaded,
        }
      : { text: translate(planning ? 'limitsPreview.planning' : 'limitsPreview.applying') };
  const progress = busy || planning ? stage : undefined;
  const preview: ReactNode = shown && (
    <PreviewDialog
      key={shown.preview.digest}
      title={title}
      about={shown.call.about}
      removal={shown.call.removal}
      preview={shown.preview}
      renewed={shown.renewed}
      allowEmpty={skipEmptyPreview}
      reason={reason}
      progress={progress}
      onApply={() => void apply(shown.call, shown.preview.digest)}
      onBack={() => setShown(undefined)}
    />
  );
  return {
    start: (call: BulkCall) => void (planning || (previews ? plan(call) : apply(call))),
    busy: busy || planning,
    progress,
    /** The preview asks for it. A form can offer it earlier. */
    reason,
    preview,
  };
}
