import { expect } from 'vitest';

/** A refusal that names its cause, and says when to try again. */
export function expectOutage({ status, headers, body }, expected: number, cause: RegExp) {
  expect({ status, retryAfter: headers.get('retry-after'), message: body.message }).toEqual({
    status: expected,
    retryAfter: '5',
    message: expect.stringMatching(cause),
  });
}
