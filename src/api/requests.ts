import {
  NEEDS_APPROVAL,
  REQUESTS_PAGE,
  type ChangeRequest,
  type HeldPreview,
  type Hold,
  type RequestSummary,
  type WholeRequest,
} from '../../core/approvals';
import { plain } from '../../core/faults/fault';
import { formatTime } from '../../core/fields/date/kind';
import { inOwnWords } from '../i18n/language';
import { ApiError } from './ApiError';
import { observable } from './observable';

// What every write shares of approvals and schedules. `http.ts` asks, and `useOperation` reports.

/** As the top bar last read it. */
export const requestSummary = observable<RequestSummary | undefined>(undefined);

export const pathOf = ({ id }: { id: number }) => `${REQUESTS_PAGE}/${id}`;

const OUTCOMES: Partial<Record<ChangeRequest['state'], string>> = {
  waiting: 'Request #%{id} waits for approval. Nothing has changed yet.',
  scheduled: 'Scheduled as request #%{id}. Nothing has changed yet.',
};

/**
 * The call has become a request. It is thrown, since there is no answer of the kind that the caller
 * expects, and nothing that follows a save must happen.
 */
export class Stored extends ApiError {
  constructor(readonly request: ChangeRequest & Partial<WholeRequest>) {
    const { id, state, revertAt, sequel } = request;
    const text = OUTCOMES[state] ?? 'Done. Request #%{id} will take it back at %{time}.';
    const time = revertAt ? formatTime(revertAt) : '';
    super(428, { message: inOwnWords(sequel?.fault ?? plain(text, { id, time })) });
  }
}

export const holdsIn = (error: unknown): Hold[] | undefined =>
  error instanceof ApiError && error.body.code === NEEDS_APPROVAL ? error.body.holds : undefined;

export interface Terms {
  reason?: string;
  digest?: string;
}

/** A write that was held, for which the person has yet to ask. */
export interface HeldCall {
  id: number;
  holds: Hold[];
  reason?: string;
  preview: (signal?: AbortSignal) => Promise<HeldPreview>;
  /** Without terms, they have thought better of it. */
  answer: (terms?: Terms) => void;
}

export const heldCalls = observable<HeldCall[]>([]);
let lastId = 0;

export function askFirst(call: Omit<HeldCall, 'id' | 'answer'>): Promise<Terms | undefined> {
  const id = ++lastId;
  return new Promise<Terms | undefined>((answer) =>
    heldCalls.set([...heldCalls.get(), { ...call, id, answer }]),
  ).finally(() => heldCalls.set(heldCalls.get().filter((each) => each.id !== id)));
}
