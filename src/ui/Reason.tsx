import { Box, Button, TextField, type ButtonProps } from '@mui/material';
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { MAX_REASON_LENGTH } from '../../core/wire';
import { useCan } from '../api/authProvider';
import { ConfirmDialog } from './ConfirmDialog';

export interface ReasonProps {
  value: string;
  onChange: (reason: string) => void;
  disabled?: boolean;
}

/** Why a change is made, for the audit. */
export function ReasonField(props: ReasonProps & { takesFocus?: boolean; required?: boolean }) {
  const { value, onChange, disabled, takesFocus, required } = props;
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
      required={required}
      label={translate(required ? 'ui.neededReason' : 'ui.reason')}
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

export const QuietButton = (props: ButtonProps) => (
  <Button
    size="small"
    color="inherit"
    sx={{ color: 'text.secondary', fontWeight: 400, flexShrink: 0, ml: -0.5 }}
    {...props}
  />
);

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
    <QuietButton disabled={props.disabled} onClick={() => setOpened(true)}>
      {translate('ui.addReason')}
    </QuietButton>
  );
}

interface Props extends Omit<ComponentProps<typeof ConfirmDialog>, 'open' | 'input' | 'onConfirm'> {
  /** Shows the field at once, with the focus. Otherwise a button offers it. `always` takes no blank. */
  asks?: boolean | 'always';
  /** Stands after the reason. */
  more?: ReactNode;
  onConfirm: (reason: string) => void;
}

/** A confirmation that takes a reason, where the back end keeps one. */
export function ReasonDialog({ asks, more, disabled, onConfirm, ...props }: Props) {
  const reason = { ...useReason(), disabled: props.busy };
  const required = asks === 'always';
  return (
    <ConfirmDialog
      {...props}
      open
      disabled={disabled || (required && reason.value.trim() === '')}
      input={
        <>
          {asks ? (
            <ReasonField {...reason} required={required} takesFocus />
          ) : (
            <OptionalReason {...reason} />
          )}
          {more}
        </>
      }
      onConfirm={() => onConfirm(reason.value)}
    />
  );
}
