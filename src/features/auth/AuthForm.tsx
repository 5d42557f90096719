import { useTranslate } from 'react-admin';
import { PlainButton } from '../../ui/PlainButton';
import styles from './AuthForm.module.css';
import { AuthInput } from './AuthInput';
import { useAuthForm, type AuthFormOptions } from './useAuthForm';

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
