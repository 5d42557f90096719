import type { Problems } from '../../core/values';
import { fieldError, Refusal } from '../refusal';

/** Problems by intent. With several intents, each path starts with the intent's number. */
export class PlanError extends Refusal {
  constructor(
    readonly byIntent: Problems[],
    status: number,
  ) {
    const entries = byIntent.flatMap((problems, index) =>
      Object.entries(problems).map(([path, text]): [string, string] => [
        byIntent.length > 1 ? `${index}.${path}` : path,
        text,
      ]),
    );
    const { message, details } = fieldError(Object.fromEntries(entries));
    super(status, message, details);
  }
}
