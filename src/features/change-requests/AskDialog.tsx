import { Alert, LinearProgress } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Call } from '../../api/http';
import type { HeldCall } from '../../api/requests';
import { useRead } from '../../api/useRead';
import { Holds } from '../../crud/preview/PreviewDialog';
import { WorkDialog } from '../../ui/LargeDialog';
import { ReasonField } from '../../ui/Reason';
import { RequestPreview } from './parts';

/** Shows why a write is held and what it would do, before it goes to the approvers. */
export function AskDialog({ call }: { call: HeldCall }) {
  const translate = useTranslate();
  const [reason, setReason] = useState(call.reason ?? '');
  const planning = (_: void, { signal }: Call) => call.preview(signal);
  const { data: plan, error } = useRead(planning, undefined, {
    key: ['held', call.id],
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <WorkDialog
      title={translate('requests.askTitle')}
      width={860}
      note={translate('later.unsaved')}
      footer={<ReasonField value={reason} onChange={setReason} takesFocus />}
      closeLabel={translate('preview.back')}
      onClose={() => call.answer()}
      action={{
        label: translate('later.ask'),
        disabled: !plan,
        onClick: () => call.answer({ reason, digest: plan?.digest }),
      }}
    >
      <Holds holds={plan?.holds ?? call.holds} />
      {error && <Alert severity="error">{error.message}</Alert>}
      {!plan && !error && <LinearProgress aria-label={translate('preview.planning')} />}
      {plan && <RequestPreview plan={plan} />}
    </WorkDialog>
  );
}
