import { Box, Button, Stack } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { lazy, Suspense, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router';
import type { ChangeRequest, Step, WholeRequest } from '../../../core/approvals';
import type { Values } from '../../../core/values';
import { wasRefused } from '../../api/ApiError';
import { pathOf } from '../../api/requests';
import { useOperation } from '../../api/useOperation';
import { useLater } from '../../crud/later/useLater';
import { Acknowledgement, Warnings, warningsOf } from '../../crud/preview/ChangePreview';
import { useDialog } from '../../crud/useDialog';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Facts } from '../../ui/labelled';
import { ReasonDialog } from '../../ui/Reason';
import { factsOf, stakesOf, Subject, useSection } from './parts';

const TimeInputs = lazy(() => import('../../crud/later/TimeInputs'));

interface Props {
  request: ChangeRequest & Partial<WholeRequest>;
  step: Step;
}

/** Once a request is applied, only its revert is left to withdraw. */
const textsOf = ({ request, step }: Props) =>
  `requests.steps.${step === 'withdraw' && request.next === 'revert' ? 'keep' : step}`;

function useStep(props: Props) {
  const { request, step } = props;
  const [translate, navigate, { close }] = [useTranslate(), useNavigate(), useDialog()];
  const queryClient = useQueryClient();
  const { run, busy } = useOperation('takeStep', {
    success: translate(`${textsOf(props)}.done`),
    onSuccess: ({ request: renewed }) => renewed && void navigate(pathOf(renewed)),
  });

  async function take(reason?: string, body?: Values) {
    // It approves what is on screen, and nothing else.
    const digest = step === 'approve' ? request.digest : undefined;
    const { done, error } = await run({ id: request.id, step, body }, { reason, digest });
    // Someone else may have been quicker, or it has turned out stale.
    if (done || (wasRefused(error) && step !== 'renew')) close();
    await queryClient.invalidateQueries({
      predicate: ({ queryKey }) => String(queryKey[0]).startsWith('getRequest'),
    });
  }
  return { take: (reason?: string, body?: Values) => void take(reason, body), busy, close };
}

const NEED_REASONS: Step[] = ['reject', 'override'];

function StepDialog(props: Props) {
  const { request, step } = props;
  const translate = useTranslate();
  const { take, busy, close } = useStep(props);
  const texts = textsOf(props);
  const applies = step === 'approve' || step === 'override';
  const section = useSection(request.preview);
  const warnings = applies ? warningsOf(request.preview ?? {}, section) : [];
  const facts = applies ? factsOf(stakesOf(request), translate) : [];
  const [isRead, setRead] = useState(false);
  return (
    <ReasonDialog
      asks={NEED_REASONS.includes(step) ? 'always' : false}
      danger={step !== 'approve' && step !== 'review'}
      busy={busy}
      disabled={warnings.length > 0 && !isRead}
      title={translate(`${texts}.title`, { id: request.id })}
      confirmLabel={translate(`${texts}.label`)}
      more={
        warnings.length > 0 && (
          <div>
            <Acknowledgement checked={isRead} onChange={setRead} />
          </div>
        )
      }
      onConfirm={take}
      onClose={close}
    >
      <Stack sx={{ gap: 1.5 }}>
        <Box sx={{ color: 'text.primary' }}>
          <Subject request={request} />
        </Box>
        {facts.length > 0 && <Facts of={facts} />}
        {translate(`${texts}.hint`)}
        <Warnings warnings={warnings} />
      </Stack>
    </ReasonDialog>
  );
}

const isPast = (time: string | null) => time !== null && Date.parse(time) <= Date.now();

/** A change for a time that has passed must not simply happen now, or stay for good. */
function NewTimesDialog(props: Props) {
  const { id, runAt, revertAt, action } = props.request;
  const translate = useTranslate();
  const { take, busy, close } = useStep(props);
  const later = useLater({
    revert:
      revertAt === null ? 'never' : action === 'close' || action === 'pause' ? action : 'undo',
    initial: { runAt: runAt ?? '', revertAt: revertAt ?? '' },
  });
  const { times } = later;
  return (
    <ConfirmDialog
      open
      busy={busy}
      disabled={!later.isValid}
      title={translate('requests.steps.renew.title', { id })}
      confirmLabel={translate('requests.steps.renew.label')}
      input={
        <Suspense>
          <TimeInputs later={later} disabled={busy} />
        </Suspense>
      }
      onConfirm={() =>
        take(undefined, { runAt: times.runAt || null, revertAt: times.revertAt || null })
      }
      onClose={close}
    >
      {translate('requests.steps.renew.hint')}
    </ConfirmDialog>
  );
}

const MAIN: Step[] = ['approve', 'review', 'renew'];

export function StepButton({ size, ...props }: Props & { size?: 'small' }) {
  const { request, step } = props;
  const [translate, { open }] = [useTranslate(), useDialog()];
  const { take, busy } = useStep(props);
  function start() {
    if (step === 'renew' && (isPast(request.runAt) || isPast(request.revertAt)))
      open(<NewTimesDialog {...props} />);
    else if (step === 'renew' || step === 'dismiss') take();
    else open(<StepDialog {...props} />);
  }
  return (
    <Button
      size={size}
      variant={MAIN.includes(step) && !size ? 'contained' : 'outlined'}
      color={NEED_REASONS.includes(step) ? 'error' : 'primary'}
      loading={busy}
      onClick={start}
    >
      {translate(`${textsOf(props)}.label`)}
    </Button>
  );
}
