import { allInEnglish, coreFault, FaultError, type Fault, type Faults } from '../core/faults/fault';
import type { ErrorBody } from '../core/wire';

interface Details extends Pick<ErrorBody, 'code' | 'enrolment'> {
  errors?: Faults;
  retryAfterSeconds?: number;
}

/** A refusal whose fault is meant for the caller. */
export class Refusal extends FaultError {
  constructor(
    readonly status: number,
    fault: Fault,
    readonly details: Details = {},
  ) {
    super(fault);
  }
}

export const RETRY_SOON = { retryAfterSeconds: 5 };

/** An error at one or more fields. The message repeats the first few. */
export const fieldError = (errors: Faults, status = 400): Refusal =>
  new Refusal(status, coreFault('input.fields', { errors }), { errors });

/** Problems by intent. With several intents, each path starts with the intent's number. */
export class PlanError extends Refusal {
  constructor(
    readonly byIntent: Faults[],
    status: number,
  ) {
    const entries = byIntent.flatMap((problems, index) =>
      Object.entries(problems).map(([path, fault]): [string, Fault] => [
        byIntent.length > 1 ? `${index}.${path}` : path,
        fault,
      ]),
    );
    const { fault, details } = fieldError(Object.fromEntries(entries));
    super(status, fault, details);
  }
}

export function refuseProblems(problems: Faults[], status: number): void {
  if (problems.some((each) => Object.keys(each).length > 0)) throw new PlanError(problems, status);
}

/** A file may have 200,000 invalid rows. Nobody reads that far, and faults would triple the answer. */
const MAX_FAULTS = 2000;

/** The answer's body. `message`, `error` and `errors` say in English what `fault` holds. */
export function bodyOf({ message, fault, details }: Refusal): ErrorBody {
  const { code, enrolment, errors } = details;
  const atFields = errors && {
    errors: Object.fromEntries(Object.entries(errors).slice(0, MAX_FAULTS)),
  };
  return {
    message,
    error: message,
    code,
    errors: errors && allInEnglish(errors),
    enrolment,
    fault: { key: fault.key, params: { ...atFields, ...fault.params } },
  };
}
