import { Box, Button, TextField } from '@mui/material';
import { useEffect, useRef, useState, type ComponentProps } from 'react';
import { useTranslate } from 'react-admin';
import { MAX_REASON_LENGTH } from '../../core/wire';
import { useCan } from '../api/authProvider';
import { ConfirmDialog } from './ConfirmDialog';

export interface ReasonProps {
  value: string;
  onChange: (reason: string) => void;
  disabled?: boolean;
}

/** Why a change is made, for the audit. It is never required. */
export function ReasonField(props: ReasonProps & { takesFocus?: boolean }) {
  const { value, onChange, disabled, takesFocus } = props;
  const translate = useTranslate();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);
  if (!useCan('keepsReasons')) return null;
  return (
    <TextField
      fullWidth
      inputRef={input}
      label={translate('ui.reason')}
      placeholder={translate('ui.reasonHint')}
      value={value}
      disabled={disabled}
      autoComplete="off"
      slotProps={{ htmlInput: { maxLength: MAX_REASON_LENGTH, dir: 'auto' } }}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** What a dialog keeps of its reason, in the shape that the reason's field takes. */
export function useReason(): ReasonProps {
  const [value, onChange] = useState('');
  return { value, onChange };
}

/** A quiet button that turns into the reason's field. In a row that wraps, the field gets a line. */
export function OptionalReason(props: ReasonProps) {
  const translate = useTranslate();
  const [opened, setOpened] = useState(false);
  if (!useCan('keepsReasons')) return null;
  return opened || props.value ? (
    <Box sx={{ width: '100%', order: -1, mb: 0.5 }}>
      <ReasonField {...props} takesFocus={opened} />
    </Box>
  ) : (
    <Button
      size="small"
      color="inherit"
      disabled={props.disabled}
      onClick={() => setOpened(true)}
      sx={{ color: 'text.secondary', fontWeight: 400, flexShrink: 0, ml: -0.5 }}
    >
      {translate('ui.addReason')}
    </Button>
  );
}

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
