import {
  allInEnglish,
  asFault,
  inEnglish,
  mapProblems,
  textFault,
  type Fault,
  type Said,
} from '../core/faults/fault';
import type { ErrorBody } from '../core/wire';

interface Details extends Pick<ErrorBody, 'code' | 'enrolment'> {
  errors?: Record<string, Said>;
  retryAfterSeconds?: number;
}

/** A refusal whose fault is meant for the caller. */
export class Refusal extends Error {
  readonly fault: Fault;

  constructor(
    readonly status: number,
    fault: Said,
    readonly details: Details = {},
  ) {
    super(inEnglish(fault));
    this.fault = asFault(fault);
  }
}

export const RETRY_SOON = { retryAfterSeconds: 5 };

/** An error at one or more fields. The message repeats the first few. */
export const fieldError = (errors: Record<string, Said>, status = 400): Refusal =>
  new Refusal(status, textFault('input.fields', { errors: mapProblems(errors, asFault) }), {
    errors,
  });

/** The answer's body. `message`, `error` and `errors` say in English what `fault` holds. */
export function bodyOf({ message, fault, details }: Refusal): ErrorBody {
  const { code, enrolment, errors } = details;
  const params = errors ? { ...fault.params, errors: mapProblems(errors, asFault) } : fault.params;
  return {
    message,
    error: message,
    code,
    errors: errors && allInEnglish(errors),
    enrolment,
    fault: { key: fault.key, params },
  };
}

/** Problems by intent. With several intents, each path starts with the intent's number. */
export class PlanError extends Refusal {
  constructor(
    readonly byIntent: Record<string, Said>[],
    status: number,
  ) {
    const entries = byIntent.flatMap((problems, index) =>
      Object.entries(problems).map(([path, text]): [string, Said] => [
        byIntent.length > 1 ? `${index}.${path}` : path,
        text,
      ]),
    );
    const { fault, details } = fieldError(Object.fromEntries(entries));
    super(status, fault, details);
  }
}

export function refuseProblems(problems: Record<string, Said>[], status: number): void {
  if (problems.some((each) => Object.keys(each).length > 0)) throw new PlanError(problems, status);
}
