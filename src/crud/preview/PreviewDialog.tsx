import { Alert, Checkbox, FormControlLabel, LinearProgress } from '@mui/material';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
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
import { WorkDialog, type Progress } from '../../ui/LargeDialog';
import { ReasonField, useReason, type ReasonProps } from '../../ui/Reason';
import { ChangePreview, doesAnything, TypedCount, warningsOf, type Section } from './ChangePreview';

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
interface Flow {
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
    const call = { ...watching(input), digest, reason: reason.value };
    const { error } = await operation.run(input, call);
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
    // The dialog says it instead.
    if (renewed) operation.dismissFailure();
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

interface Props {
  flow: Flow;
  title: string;
  width?: number;
  /** Stands above the preview: what was asked for, or the inputs that ask for it. */
  children?: ReactNode;
  section?: Section;
  /** In place of "Apply", and of the note beside it. */
  applyLabel?: string;
  note?: string;
  /** Where it does not follow from whether the plan does anything. */
  canApply?: boolean;
  /** Warnings need no tick, and the removal of one record no typed count. */
  lenient?: boolean;
  /** Says what would be removed, under the typed count. */
  removalHint?: string;
  /** Without it, the dialog has Back, which returns to the form under it. */
  onClose?: () => void;
}

/** Shows the plan of a `usePreview`, and has it confirmed. */
export function PreviewDialog(props: Props) {
  const { flow, title, width = 960, children, section, lenient, onClose } = props;
  const { plan, progress } = flow;
  const translate = useTranslate();
  // A tick and a count confirm the preview that they were given for, and no later one.
  const digest = plan?.digest ?? '';
  const [ticked, setTicked] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const canApply = props.canApply ?? (plan !== undefined && doesAnything(plan, section));
  const removed = (section?.counts ?? plan)?.removed ?? 0;
  const needsCount = removed > (lenient ? 1 : 0);
  const needsTick = plan && canApply && !lenient && warningsOf(plan, section).length > 0;
  const busy = progress !== undefined;

  const footer = (
    <>
      {needsCount && (
        <TypedCount
          key={digest}
          count={removed}
          hint={props.removalHint}
          disabled={busy}
          onChange={(matches) => setTyped(matches ? digest : undefined)}
        />
      )}
      <ReasonField {...flow.reason} disabled={busy} takesFocus={!needsCount} />
    </>
  );
  const tick = (
    <FormControlLabel
      label={translate('preview.acknowledge')}
      control={<Checkbox />}
      checked={ticked === digest}
      onChange={(_, checked) => setTicked(checked ? digest : undefined)}
    />
  );
  return (
    <WorkDialog
      title={title}
      width={width}
      note={canApply ? (props.note ?? (props.applyLabel ? '' : translate('preview.unsaved'))) : ''}
      progress={progress}
      footer={canApply && footer}
      closeLabel={translate(onClose ? 'ui.cancel' : 'preview.back')}
      onClose={onClose ?? flow.reset}
      action={{
        label: props.applyLabel ?? translate('preview.apply'),
        disabled: !canApply || (needsCount && typed !== digest) || (needsTick && ticked !== digest),
        danger: removed > 0,
        onClick: flow.apply,
      }}
    >
      {flow.renewed && <Alert severity="warning">{translate('preview.renewed')}</Alert>}
      {children}
      {flow.refusal && <Alert severity="error">{flow.refusal}</Alert>}
      {flow.planning && !busy && <LinearProgress aria-label={translate('preview.planning')} />}
      {plan && <ChangePreview plan={plan} section={section} acknowledgement={needsTick && tick} />}
    </WorkDialog>
  );
}
