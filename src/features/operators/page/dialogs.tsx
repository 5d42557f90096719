import { Alert, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { useState } from 'react';
import { useLocale, type RaRecord } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import { useCan } from '../../../api/authProvider';
import { useOperation } from '../../../api/useOperation';
import { TimedDialog } from '../../../crud/later/TimedDialog';
import { PreviewDialog } from '../../../crud/preview/PreviewDialog';
import { usePreview } from '../../../crud/preview/usePreview';
import { useText } from './parts';

export interface DialogProps {
  operator: RaRecord;
  onClose: () => void;
}

export const callOf = ({ id }: RaRecord, step: string, body?: Values) => ({
  route: `POST /operators/:id/${step}`,
  key: id,
  body,
});

const ROUTES = { suspend: 'suspend', resume: 'resume', endOverlap: 'end-overlap' };

/** A step that takes no input but its reason and its times. */
export function StepDialog(props: DialogProps & { step: keyof typeof ROUTES }) {
  const { operator, step, onClose } = props;
  const text = useText();
  const { run, busy } = useOperation('runAction', { onDone: onClose });
  const isStop = step === 'suspend';
  return (
    <TimedDialog
      title={text(`${step}.question`, { name: asText(operator.name) })}
      confirmLabel={text(`${step}.action`)}
      danger={step === 'endOverlap'}
      asks={isStop && 'always'}
      right={isStop ? undefined : ['/operators', 'edit']}
      revert={step === 'endOverlap' ? 'never' : 'undo'}
      busy={busy}
      onConfirm={(call) => void run(callOf(operator, ROUTES[step]), call)}
      onClose={onClose}
    >
      {text(`${step}.hint`)} {isStop && text('enforced')}
    </TimedDialog>
  );
}

const OVERLAP_HOURS = [0, 1, 4, 24, 72, 168];
const USUAL_HOURS = 24;

export function RotateDialog({ operator, onClose }: DialogProps) {
  const [text, locale, reveals] = [useText(), useLocale(), useCan('reveal', 'operators')];
  const [hours, setHours] = useState(USUAL_HOURS);
  const rotation = (overlapHours: number) => callOf(operator, 'rotate-secret', { overlapHours });
  const flow = usePreview('runAction', {
    inDialog: true,
    first: rotation(USUAL_HOURS),
    revert: 'never',
    success: text('rotate.done'),
    onDone: onClose,
  });
  const inHours = new Intl.NumberFormat(locale, { style: 'unit', unit: 'hour' });

  function choose(_: unknown, chosen: number | null) {
    if (chosen === null) return;
    setHours(chosen);
    flow.start(rotation(chosen));
  }
  return (
    <PreviewDialog
      flow={flow}
      title={`${text('rotate.action')}: ${asText(operator.name)}`}
      width={720}
      onClose={onClose}
    >
      <Typography variant="body2">{text('rotate.hint')}</Typography>
      <ToggleButtonGroup
        exclusive
        fullWidth
        size="small"
        color="primary"
        aria-label={text('rotate.overlap')}
        disabled={flow.busy}
        value={hours}
        onChange={choose}
      >
        {OVERLAP_HOURS.map((each) => (
          <ToggleButton key={each} value={each}>
            {inHours.format(each)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      {hours === 0 && <Alert severity="warning">{text('endOverlap.hint')}</Alert>}
      {!reveals && <Alert severity="warning">{text('rotate.unseen')}</Alert>}
    </PreviewDialog>
  );
}
