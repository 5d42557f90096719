import { randomGroups } from './random';

const MIN_PASSWORD_LENGTH = 8;
const MAX_PASSWORD_LENGTH = 256;

const ADVICE =
  'Password must contain a number, at least one special character, one capital and one lowercase letter.';

const FAULTS: [(password: string) => boolean, string][] = [
  [
    (password) => Array.from(password).length < MIN_PASSWORD_LENGTH,
    `must be at least ${MIN_PASSWORD_LENGTH} characters`,
  ],
  [
    (password) => password.length > MAX_PASSWORD_LENGTH,
    `may not be greater than ${MAX_PASSWORD_LENGTH} characters`,
  ],
  [(password) => !/\p{Ll}/u.test(password), 'has no lowercase letter'],
  [(password) => !/\p{Lu}/u.test(password), 'has no capital letter'],
  [(password) => !/\p{Nd}/u.test(password), 'has no number'],
  [(password) => !/[^\p{L}\p{M}\p{N}\s]/u.test(password), 'has no special character'],
];

/** Why a new password is refused, if it is. */
export function passwordProblem(password: string): string | undefined {
  const fault = password === '' ? 'is required' : FAULTS.find(([fails]) => fails(password))?.[1];
  return fault && `The Password field ${fault}. ${ADVICE}`;
}

export function confirmationProblem(password = '', confirmation = ''): string | undefined {
  if (confirmation === password) return undefined;
  return confirmation === ''
    ? 'The Password confirmation field is required'
    : 'The Password confirmation does not match';
}

type PasswordChange = Partial<Record<'password' | 'newPassword' | 'newPasswordConfirm', string>>;

export const newPasswordProblems = ({
  password,
  newPassword = '',
  newPasswordConfirm,
}: PasswordChange) => ({
  newPassword:
    newPassword === password
      ? 'The new password must differ from the current one'
      : passwordProblem(newPassword),
  newPasswordConfirm: confirmationProblem(newPassword, newPasswordConfirm),
});

/** The prefix only satisfies the rule; the strength is in the random part. */
export const randomPassword = (): string => `Pb1-${randomGroups(24)}`;
