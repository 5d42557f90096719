import type { InputHTMLAttributes } from 'react';
import type { Said } from '../../../core/faults/fault';
import { confirmationProblem, passwordProblem } from '../../../core/password';

export interface AuthField<Name extends string = string> {
  /** As on the wire. */
  name: Name;
  /** Under `auth.fields`. Defaults to the name. */
  label?: string;
  hint?: string;
  /** Hidden while typed, and never trimmed. */
  secret?: boolean;
  input: InputHTMLAttributes<HTMLInputElement>;
  /** Takes the place of the check that the field is filled in. */
  problem?: (value: string, values: Record<string, string>) => Said | undefined;
}

export const USERNAME: AuthField<'username'> = {
  name: 'username',
  input: { autoComplete: 'username' },
};

export const PASSWORD: AuthField<'password'> = {
  name: 'password',
  secret: true,
  input: { autoComplete: 'current-password' },
};

export const CURRENT_PASSWORD: AuthField<'password'> = { ...PASSWORD, label: 'currentPassword' };

export const EMAIL: AuthField<'email'> = {
  name: 'email',
  input: { autoComplete: 'email', inputMode: 'email' },
};

export const OTP: AuthField<'otp'> = {
  name: 'otp',
  input: { autoComplete: 'one-time-code', inputMode: 'numeric' },
};

export const FIRST_TOTP: AuthField<'totp'> = { name: 'totp', input: OTP.input };

/** A recovery code has letters, so phones must offer their whole keyboard. */
export const TOTP: AuthField<'totp'> = {
  name: 'totp',
  hint: 'auth.hints.totp',
  input: { autoComplete: 'one-time-code' },
};

export const NEW_PASSWORD: AuthField<'newPassword' | 'newPasswordConfirm'>[] = [
  {
    name: 'newPassword',
    hint: 'auth.hints.newPassword',
    secret: true,
    input: { autoComplete: 'new-password' },
    problem: passwordProblem,
  },
  {
    name: 'newPasswordConfirm',
    secret: true,
    input: { autoComplete: 'new-password' },
    problem: (value, { newPassword }) => confirmationProblem(newPassword, value),
  },
];

export const labelKeyOf = ({ name, label = name }: AuthField) => `auth.fields.${label}`;
