import { Alert, Box, Button, LinearProgress } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Hold } from '../../../core/approvals';
import { inOwnWords } from '../../i18n/language';
import { WorkDialog } from '../../ui/LargeDialog';
import { ReasonField } from '../../ui/Reason';
import { OptionalTimes } from '../later/OptionalTimes';
import {
  Acknowledgement,
  ChangePreview,
  doesAnything,
  TypedCount,
  warningsOf,
  type Section,
} from './ChangePreview';
import type { Flow } from './usePreview';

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

/** Why a second person must approve it. */
export function Holds({ holds = [] }: { holds?: Hold[] }) {
  if (holds.length === 0) return null;
  return (
    <Alert severity="info">
      {holds.map(({ message, fault }) => (
        <div key={message}>{inOwnWords(message, fault)}</div>
      ))}
    </Alert>
  );
}

/** Shows the plan of a `usePreview`, and has it confirmed. */
export function PreviewDialog(props: Props) {
  const { flow, title, width = 960, children, section, lenient, onClose } = props;
  const { plan, progress, later } = flow;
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
  const isConfirmed = (!needsCount || typed === digest) && (!needsTick || ticked === digest);
  const usualNote = props.note ?? (props.applyLabel ? '' : translate('preview.unsaved'));
  const note = plan?.holds ? translate('later.unsaved') : usualNote;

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
      <Box sx={{ mt: -1, '&:empty': { display: 'none' } }}>
        <OptionalTimes later={later} disabled={busy} />
      </Box>
    </>
  );
  const tick = (
    <Acknowledgement
      checked={ticked === digest}
      onChange={(checked) => setTicked(checked ? digest : undefined)}
    />
  );
  const again = (
    <Button color="inherit" size="small" onClick={flow.replan}>
      {translate('preview.again')}
    </Button>
  );

  return (
    <WorkDialog
      title={title}
      width={width}
      note={canApply ? note : ''}
      progress={progress}
      footer={canApply && footer}
      closeLabel={translate(onClose ? 'ui.cancel' : 'preview.back')}
      onClose={onClose ?? flow.reset}
      action={{
        label: later.label ?? props.applyLabel ?? translate('preview.apply'),
        disabled: !canApply || !isConfirmed || !later.isValid,
        loading: flow.planning,
        danger: removed > 0,
        onClick: flow.apply,
      }}
    >
      {flow.renewed && <Alert severity="warning">{translate('preview.renewed')}</Alert>}
      <Holds holds={plan?.holds} />
      {children}
      {flow.refusal && (
        <Alert severity={flow.canceled ? 'info' : 'error'} action={flow.canceled && again}>
          {flow.refusal}
        </Alert>
      )}
      {flow.planning && !busy && (
        <LinearProgress data-until-long aria-label={translate('preview.planning')} />
      )}
      {plan && <ChangePreview plan={plan} section={section} acknowledgement={needsTick && tick} />}
    </WorkDialog>
  );
}
