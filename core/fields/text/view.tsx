import { InputAdornment, TextField } from '@mui/material';
import { lazy, useState } from 'react';
import { useTranslate } from 'react-admin';
import { textFieldProps, type InputProps, type View } from '../../../src/crud/inputs/InputProps';
import { CopyButton } from '../../../src/ui/CopyButton';
import { Picture } from '../../../src/ui/Picture';
import { MASK, RevealButton, useFetchedSecret } from '../../../src/ui/Secret';
import { HIDDEN } from '../../audit/wire';
import type { FieldKind } from '../../fields';
import { plainDigits } from '../../numbers';
import { asList, asText } from '../../values';

const KEYBOARDS: Partial<Record<FieldKind, 'numeric' | 'decimal'>> = {
  integer: 'numeric',
  decimal: 'decimal',
  money: 'decimal',
};

interface Props extends Omit<InputProps, 'field'> {
  /** Without it, plain text. */
  field?: Pick<InputProps['field'], 'kind' | 'secret' | 'editor'>;
  placeholder?: string;
}

/** Text, secrets and numbers. A number is not `type="number"`, which reads `2,5` by locale. */
export function TextInput(props: Props) {
  const translate = useTranslate();
  const [shown, setShown] = useState(false);
  const { kind = 'text', secret, editor } = props.field ?? {};
  const { stored } = props;
  const fetched = useFetchedSecret(stored);
  // The stand-in is never in the input, where typing would add to it.
  const isKept = stored !== undefined && props.value === HIDDEN;
  const isUnseen = isKept && (fetched.text === undefined || !shown);
  const text = isKept ? (isUnseen ? '' : (fetched.text ?? '')) : asText(props.value);
  const isPassword = kind === 'password';
  const placeholder = isUnseen ? MASK : props.placeholder;
  const toggle = async () => setShown(!shown && (!isKept || (await fetched.get()) !== undefined));
  // Erasing what was typed over an unseen secret keeps that. Only one that was seen can be erased.
  const change = (typed: string) =>
    props.onChange(typed === '' && stored && fetched.text === undefined ? HIDDEN : typed);
  const buttons = (isPassword || secret) && (!isKept || stored.load) && (
    <InputAdornment position="end" sx={{ mr: -1 }}>
      <RevealButton shown={shown} onToggle={() => void toggle()} />
      {secret && (isKept || text !== '') && (
        <CopyButton text={text || fetched.get} label={translate('crud.copy')} />
      )}
    </InputAdornment>
  );
  return (
    <TextField
      {...textFieldProps(props)}
      {...(isUnseen &&
        !props.disabled &&
        !props.error && { helperText: translate('crud.keepSecret') })}
      value={text}
      placeholder={placeholder}
      onChange={(event) => change(event.target.value)}
      type={isPassword && !shown ? 'password' : 'text'}
      autoComplete={isPassword ? 'new-password' : 'off'}
      {...(editor === 'multiline' && { multiline: true, minRows: 3, maxRows: 12 })}
      slotProps={{
        input: {
          endAdornment:
            buttons || (props.unit && <InputAdornment position="end">{props.unit}</InputAdornment>),
        },
        ...(placeholder && { inputLabel: { shrink: true } }),
        htmlInput: {
          inputMode: KEYBOARDS[kind],
          spellCheck: editor === 'multiline',
          // A password field would have the browser offer to store the secret.
          style: secret && !shown ? { WebkitTextSecurity: 'disc' } : undefined,
        },
      }}
    />
  );
}

/** Long text is cut by the cell, and shows whole on hover. `FittedTable` wraps it by its class. */
export function Text({ children }: { children: string }) {
  const isLong = children.length > 20;
  const kind = isLong ? 'long' : children.includes(' ') ? undefined : 'word';
  return (
    <span className={kind} title={children.length > 40 ? children : undefined}>
      {children}
    </span>
  );
}

export const textView: View = {
  Input: TextInput,
  // An existing back end may send a number or a list for any field.
  Cell: ({ value }) =>
    typeof value === 'number' ? (
      plainDigits(value)
    ) : (
      <Text>{asList(value).map(asText).join(', ')}</Text>
    ),
};

/** Text that is an `upload`. */
export const pictureView: View = {
  Input: lazy(() => import('./ImageInput')),
  Cell: ({ value }) => <Picture path={asText(value)} />,
};
