import type { ComponentProps } from 'react';
import { ConfirmDialog } from './ConfirmDialog';
import { OptionalReason } from './OptionalReason';
import { ReasonField } from './ReasonField';
import { useReason } from './useReason';

interface Props extends Omit<ComponentProps<typeof ConfirmDialog>, 'open' | 'input' | 'onConfirm'> {
  /** Shows the field at once, with the focus. Otherwise a button offers it. */
  asks?: boolean;
  onConfirm: (reason: string) => void;
}

/** A confirmation that takes a reason, where the back end keeps one. */
export function ReasonDialog({ asks, onConfirm, ...props }: Props) {
  const reason = { ...useReason(), disabled: props.busy };
  return (
    <ConfirmDialog
      {...props}
      open
      input={asks ? <ReasonField {...reason} takesFocus /> : <OptionalReason {...reason} />}
      onConfirm={() => onConfirm(reason.value)}
    />
  );
}
