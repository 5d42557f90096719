import { momentOf, type Edge } from '../../core/moments';
import { serverFault } from '../faults';
import { fieldError } from '../refusal';

/** A time in a query, in the form that times are stored in. */
export function readMoment(name: string, given: unknown, edge: Edge = 'start'): string {
  const moment = momentOf(given, edge);
  if (moment) return moment;
  throw fieldError({ [name]: serverFault('request.badTime', { name }) });
}
