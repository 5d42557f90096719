import type { ComponentProps } from 'react';
import type { Call } from '../../api/http';
import { ReasonDialog } from '../../ui/Reason';
import { OptionalTimes } from './OptionalTimes';
import { useLater, type LaterOptions } from './useLater';

type Props = Omit<ComponentProps<typeof ReasonDialog>, 'onConfirm' | 'more'> &
  LaterOptions & { onConfirm: (call: Call) => void };

/** A confirmation that takes a reason and times, where the back end keeps them. */
export function TimedDialog({ right, revert, onConfirm, ...props }: Props) {
  const later = useLater({ right, revert });
  return (
    <ReasonDialog
      {...props}
      confirmLabel={later.label ?? props.confirmLabel}
      disabled={!later.isValid}
      more={<OptionalTimes later={later} disabled={props.busy} />}
      onConfirm={(reason) => onConfirm({ ...later.call, reason })}
    />
  );
}
