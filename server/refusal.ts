import { allInEnglish, coreFault, FaultError, type Fault, type Faults } from '../core/faults/fault';
import { fileFault } from '../core/faults/files';
import { isObject } from '../core/values';
import { MAX_FAULTS, type ErrorBody } from '../core/wire';

interface Details extends Pick<ErrorBody, 'code' | 'enrolment' | 'holds'> {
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

/** For an import that was not read to its end. `cause` is the first fault, with its place. */
export const tooManyFaults = (cause: Fault, errors: Faults): Refusal =>
  new Refusal(
    400,
    fileFault('file.tooManyFaults', { limit: MAX_FAULTS.toLocaleString('en'), cause }),
    { errors },
  );

// A fault can quote what was sent, and there can be one for each part of it.
const MAX_TEXT = 5000;
const MAX_LISTED = 100;
const MAX_FAULTS_LENGTH = 400_000;

const shortText = (text: string) => (text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text);

function shortened<Value>(value: Value): Value {
  if (typeof value === 'string') return shortText(value) as Value;
  if (Array.isArray(value)) return value.slice(0, MAX_LISTED).map(shortened) as Value;
  if (!isObject(value)) return value;
  const kept: [string, unknown][] = [];
  let length = 0;
  for (const name of Object.keys(value).slice(0, MAX_FAULTS)) {
    if (length > MAX_FAULTS_LENGTH) break;
    const entry: [string, unknown] = [shortText(name), shortened(value[name])];
    length += JSON.stringify(entry).length;
    kept.push(entry);
  }
  return Object.fromEntries(kept) as Value;
}

/** The answer's body, which is never large. `message`, `error` and `errors` word `fault` in English. */
export function bodyOf({ message, fault, details }: Refusal): ErrorBody {
  const { code, enrolment, holds } = details;
  const errors = shortened(details.errors);
  const params = shortened(errors ? { ...fault.params, errors: {} } : fault.params);
  return {
    message: shortText(message),
    error: shortText(message),
    code,
    errors: errors && allInEnglish(errors),
    enrolment,
    holds,
    fault: { key: fault.key, params: { ...params, ...(errors && { errors }) } },
  };
}
