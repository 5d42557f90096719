import { REQUESTS, REQUESTS_PAGE, type Step } from '../../../core/approvals';
import type { Work } from '../../context';
import { whyNot } from './people';
import { findRequest, type Request } from './store';

export const TAG = 'Requests';

/** What every step's operation has. A token can do only what an author can. */
export const asStep = <const Name extends Step>(
  step: Name,
  summary: string,
  description?: string,
) => ({
  name: `${REQUESTS}.${step}`,
  action: step,
  http: `POST ${REQUESTS_PAGE}/:id/${step}` as const,
  access: 'signed-in' as const,
  describe: { tags: [TAG], summary, description },
  neverHeld: true as const,
  onlyNow: true as const,
});

/** The request, unless the actor cannot take the step now. */
export async function allowed(
  { context, db, actor }: Work,
  step: Step,
  id: string,
): Promise<Request> {
  const request = await findRequest(db, id);
  const refusal = whyNot(step, actor, request, context);
  if (refusal) throw refusal;
  return request;
}
