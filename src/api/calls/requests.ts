import {
  REQUESTS_PAGE,
  type ChangeRequest,
  type Marks,
  type RequestSummary,
  type Step,
  type WholeRequest,
} from '../../../core/approvals';
import type { Values } from '../../../core/values';
import { post, request, type Call } from '../http';
import { pageOf, type Paging } from './audit';

// What these poll is on screen all day, and must not keep anyone signed in.
const polled = (call: Call) => ({ ...call, passive: true });

export const bundled = {
  getRequestSummary: (_: void, call: Call) =>
    request(`${REQUESTS_PAGE}/summary`, polled(call)) as Promise<RequestSummary>,
  getRequests: ({ filter, ...paging }: Paging & { filter: Values }, call: Call) =>
    pageOf<ChangeRequest>(REQUESTS_PAGE, paging, polled(call), filter),
  getRequest: (id: string, call: Call) =>
    request(`${REQUESTS_PAGE}/${encodeURIComponent(id)}`, polled(call)) as Promise<WholeRequest>,
  getMarks: (body: { resource: string; keys: string[] }, call: Call) =>
    post(`${REQUESTS_PAGE}/marks`, body, polled(call)) as Promise<Marks>,
  takeStep: ({ id, step, body }: { id: number; step: Step; body?: Values }, call: Call) =>
    post(`${REQUESTS_PAGE}/${id}/${step}`, body, call) as Promise<{ request?: ChangeRequest }>,
};
