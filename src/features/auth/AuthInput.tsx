import { useId, useState } from 'react';
import { useTranslate } from 'react-admin';
import styles from './AuthForm.module.css';
import { labelKeyOf } from './fields';
import type { AuthInputProps } from './useAuthForm';

export function AuthInput({ field, value, problem, startsFocused, onChange }: AuthInputProps) {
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
