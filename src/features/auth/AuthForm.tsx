import { useId, useRef, useState, type SubmitEvent } from 'react';
import { useTranslate } from 'react-admin';
import type { Said } from '../../../core/faults/fault';
import { ApiError } from '../../api/ApiError';
import { messageOf } from '../../api/messageOf';
import { dismissToast, toast } from '../../api/toast';
import { inOwnWords } from '../../i18n/language';
import { PlainButton } from '../../ui/PlainButton';
import styles from './AuthForm.module.css';
import { labelKeyOf, type AuthField } from './fields';

type Texts = Partial<Record<string, string>>;
type Found = Partial<Record<string, Said>>;

export interface AuthFormOptions<Name extends string> {
  fields: AuthField<Name>[];
  initial?: Partial<Record<NoInfer<Name>, string>>;
  /** What it throws becomes a toast, and a message at each field that the server names. */
  onSubmit: (values: Record<Name, string>) => Promise<unknown>;
}

export interface AuthInputProps {
  field: AuthField;
  value: string;
  problem?: string;
  startsFocused: boolean;
  onChange: (value: string) => void;
}

/** The state of a form that asks for passwords and codes. */
export function useAuthForm<Name extends string>(options: AuthFormOptions<Name>) {
  const { fields, initial, onSubmit } = options;
  const translate = useTranslate();
  const [typed, setTyped] = useState<Texts>(initial ?? {});
  const [problems, setProblems] = useState<Found>({});
  const [busy, setBusy] = useState(false);
  const lastRefusal = useRef(0);

  const values = Object.fromEntries(
    fields.map(({ name, secret }) => [name, (secret ? typed[name] : typed[name]?.trim()) ?? '']),
  ) as Record<Name, string>;

  const problemOf = (field: AuthField<Name>) => {
    if (field.problem) return field.problem(values[field.name], values);
    if (values[field.name] !== '') return undefined;
    return translate('auth.required', { field: translate(labelKeyOf(field)) });
  };

  const submit = async (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    const flag = (found: Found) => {
      setProblems(found);
      const first = fields.find(({ name }) => found[name]);
      if (first) form.querySelector<HTMLElement>(`[name=${first.name}]`)?.focus();
      return first !== undefined;
    };
    if (busy || flag(Object.fromEntries(fields.map((field) => [field.name, problemOf(field)])))) {
      return;
    }
    setBusy(true);
    // Left on screen, it would seem to be about this try.
    dismissToast(lastRefusal.current);
    try {
      await onSubmit(values);
    } catch (error) {
      lastRefusal.current = toast.error(messageOf(error));
      if (error instanceof ApiError) flag(error.body.errors ?? {});
    } finally {
      setBusy(false);
    }
  };

  const firstEmpty = fields.find(({ name }) => !initial?.[name]) ?? fields[0];
  const inputs = fields.map((field): AuthInputProps => ({
    field,
    value: typed[field.name] ?? '',
    problem: inOwnWords(problems[field.name]),
    startsFocused: field === firstEmpty,
    onChange: (value) => {
      // A password manager fills several fields before the next render.
      setTyped((old) => ({ ...old, [field.name]: value }));
      setProblems((old) => ({ ...old, [field.name]: undefined }));
    },
  }));
  return { inputs, busy, submit };
}

function AuthInput({ field, value, problem, startsFocused, onChange }: AuthInputProps) {
  const translate = useTranslate();
  const id = useId();
  const [revealed, setRevealed] = useState(false);
  const note = problem ?? (field.hint && translate(field.hint));
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{translate(labelKeyOf(field))}</label>
      <input
        {...field.input}
        id={id}
        name={field.name}
        type={field.secret && !revealed ? 'password' : 'text'}
        value={value}
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- the form is all that the page holds
        autoFocus={startsFocused}
        autoCapitalize="none"
        spellCheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={note && `${id}-note`}
        onChange={(event) => onChange(event.target.value)}
      />
      {field.secret && (
        <button type="button" aria-controls={id} onClick={() => setRevealed(!revealed)}>
          {translate(revealed ? 'auth.hide' : 'auth.show')}
        </button>
      )}
      {note && <p id={`${id}-note`}>{note}</p>}
    </div>
  );
}

interface Props<Name extends string> extends AuthFormOptions<Name> {
  /** A text's key. */
  submitLabel: string;
}

export function AuthForm<Name extends string>(props: Props<Name>) {
  const translate = useTranslate();
  const { inputs, busy, submit } = useAuthForm(props);
  return (
    <form noValidate className={styles.form} onSubmit={(event) => void submit(event)}>
      {inputs.map((input) => (
        <AuthInput key={input.field.name} {...input} />
      ))}
      <PlainButton type="submit" aria-disabled={busy}>
        {translate(props.submitLabel)}
      </PlainButton>
    </form>
  );
}
