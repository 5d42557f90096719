import type { Problems } from '../core/values';
import type { ErrorBody } from '../core/wire';

interface Details extends Pick<ErrorBody, 'code' | 'errors' | 'enrolment'> {
  retryAfterSeconds?: number;
}

/** A refusal whose message is meant for the caller. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

export const RETRY_SOON = { retryAfterSeconds: 5 };

const MAX_LISTED = 5;

/** An error at one or more fields. The message repeats the first few. */
export function fieldError(errors: Problems, status = 400): Refusal {
  const texts = Object.values(errors).map((text) => text.replace(/\.$/, ''));
  const more = texts.length > MAX_LISTED ? [`And ${texts.length - MAX_LISTED} more`] : [];
  const message =
    texts.length > 1
      ? `${[...texts.slice(0, MAX_LISTED), ...more].join('. ')}.`
      : Object.values(errors)[0];
  return new Refusal(status, message ?? 'The input is invalid', { errors });
}
