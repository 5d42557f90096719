import { useState, type SubmitEvent } from 'react';
import { useTranslate } from 'react-admin';
import { messageOf } from '../../../core/values';
import { ApiError } from '../../api/http';
import { PlainButton } from '../../ui/PlainButton';
import { toast } from '../../ui/toast';
import styles from './AuthForm.module.css';
import { AuthInput } from './AuthInput';
import { labelKeyOf, type AuthField } from './fields';

type Texts = Partial<Record<string, string>>;

interface Props<Name extends string> {
  fields: AuthField<Name>[];
  initial?: Partial<Record<NoInfer<Name>, string>>;
  /** A text's key. */
  submitLabel: string;
  /** What it throws becomes a toast, and a message at each field that the server names. */
  onSubmit: (values: Record<Name, string>) => Promise<unknown>;
}

export function AuthForm<Name extends string>(props: Props<Name>) {
  const { fields, initial, submitLabel, onSubmit } = props;
  const translate = useTranslate();
  const [typed, setTyped] = useState<Texts>(initial ?? {});
  const [problems, setProblems] = useState<Texts>({});
  const [busy, setBusy] = useState(false);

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
    const flag = (found: Texts) => {
      setProblems(found);
      const first = fields.find(({ name }) => found[name]);
      if (first) form.querySelector<HTMLElement>(`[name=${first.name}]`)?.focus();
      return first !== undefined;
    };
    if (busy || flag(Object.fromEntries(fields.map((field) => [field.name, problemOf(field)])))) {
      return;
    }
    setBusy(true);
    try {
      await onSubmit(values);
    } catch (error) {
      toast.error(messageOf(error));
      if (error instanceof ApiError) flag(error.body.errors ?? {});
    } finally {
      setBusy(false);
    }
  };

  const firstEmpty = fields.find(({ name }) => !initial?.[name]) ?? fields[0];
  return (
    <form noValidate className={styles.form} onSubmit={(event) => void submit(event)}>
      {fields.map((field) => (
        <AuthInput
          key={field.name}
          field={field}
          value={typed[field.name] ?? ''}
          problem={problems[field.name]}
          startsFocused={field === firstEmpty}
          onChange={(value) => {
            // A password manager fills several fields before the next render.
            setTyped((old) => ({ ...old, [field.name]: value }));
            setProblems((old) => ({ ...old, [field.name]: undefined }));
          }}
        />
      ))}
      <PlainButton type="submit" aria-disabled={busy}>
        {translate(submitLabel)}
      </PlainButton>
    </form>
  );
}
