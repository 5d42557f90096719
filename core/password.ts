import { defineFaults, sentences, type Fault } from './faults/fault';
import { valueFault } from './faults/validation';
import { randomGroups } from './random';

const MIN_PASSWORD_LENGTH = 8;
const MAX_PASSWORD_LENGTH = 256;

// Apart from the other catalogues, since the sign-in page downloads it.
const passwordFault = defineFaults({
  'password.lowercase': 'The Password field has no lowercase letter',
  'password.capital': 'The Password field has no capital letter',
  'password.number': 'The Password field has no number',
  'password.special': 'The Password field has no special character',
  'password.advice':
    'Password must contain a number, at least one special character, one capital and one lowercase letter.',
  'password.mismatch': 'The Password confirmation does not match',
  'password.same': 'The new password must differ from the current one',
});

function weaknessOf(password: string): Fault | undefined {
  if (password === '') return valueFault('required', 'Password');
  if (Array.from(password).length < MIN_PASSWORD_LENGTH)
    return valueFault('minLength', 'Password', MIN_PASSWORD_LENGTH);
  if (password.length > MAX_PASSWORD_LENGTH)
    return valueFault('maxLength', 'Password', MAX_PASSWORD_LENGTH);
  if (!/\p{Ll}/u.test(password)) return passwordFault('password.lowercase');
  if (!/\p{Lu}/u.test(password)) return passwordFault('password.capital');
  if (!/\p{Nd}/u.test(password)) return passwordFault('password.number');
  return /[^\p{L}\p{M}\p{N}\s]/u.test(password) ? undefined : passwordFault('password.special');
}

/** Why a new password is refused, if it is. */
export function passwordProblem(password: string): Fault | undefined {
  const weakness = weaknessOf(password);
  return weakness && sentences([weakness, passwordFault('password.advice')]);
}

export function confirmationProblem(password = '', confirmation = ''): Fault | undefined {
  if (confirmation === password) return undefined;
  return confirmation === ''
    ? valueFault('required', 'Password confirmation')
    : passwordFault('password.mismatch');
}

type PasswordChange = Partial<Record<'password' | 'newPassword' | 'newPasswordConfirm', string>>;

export function newPasswordProblems(change: PasswordChange) {
  const { password, newPassword: wanted = '', newPasswordConfirm } = change;
  return {
    newPassword: wanted === password ? passwordFault('password.same') : passwordProblem(wanted),
    newPasswordConfirm: confirmationProblem(wanted, newPasswordConfirm),
  };
}

/** The prefix only satisfies the rule; the strength is in the random part. */
export const randomPassword = (): string => `Pb1-${randomGroups(24)}`;
