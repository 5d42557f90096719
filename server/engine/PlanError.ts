import type { Said } from '../../core/faults/fault';
import { fieldError, Refusal } from '../refusal';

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
