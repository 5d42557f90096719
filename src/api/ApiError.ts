import { isFault, plain, type Fault, type Faults } from '../../core/faults/fault';
import { asText } from '../../core/values';
import { ALREADY_SAVED, CANCELED, type ErrorBody } from '../../core/wire';
import { inOwnWords } from '../i18n/language';

const UNREACHABLE = 'The server could not be reached. Check your connection and try again.';

export class ApiError extends Error {
  override name = 'ApiError';
  /** 0 when no answer came. */
  readonly status: number;
  readonly body: Partial<ErrorBody>;

  constructor(status: number, body: Partial<ErrorBody> = {}) {
    const generic =
      status === 0 ? UNREACHABLE : plain('The request failed (HTTP %{n}).', { n: status });
    super(inOwnWords(asText(body.message) || asText(body.error) || generic, body.fault));
    this.status = status;
    this.body = isFault(body.fault) ? worded(body, body.fault, this.message) : body;
  }
}

/** The body with its texts in the user's language, so that nothing that shows them need care. */
function worded({ errors, ...body }: Partial<ErrorBody>, { params }: Fault, message: string) {
  const faults = params.errors as Faults | undefined;
  const own = Object.entries(errors ?? {}).map(
    ([path, text]) => [path, inOwnWords(text, faults?.[path])] as const,
  );
  return { ...body, message, error: message, errors: errors && Object.fromEntries(own) };
}

/** No answer came, or only a gateway's. A write may have been made all the same. */
export const isUnanswered = (error: unknown): boolean =>
  error instanceof ApiError &&
  (error.status === 0 || (error.status >= 502 && !error.body.message && !error.body.error));

/** The answer says that this try did nothing. After any other failure it may have. */
export const wasRefused = (error: unknown): boolean =>
  error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 408;

/** A write was refused because the record is no longer as it is on screen. */
export const isOutdated = (error: unknown): boolean =>
  error instanceof ApiError &&
  ([404, 412].includes(error.status) || error.body.code === ALREADY_SAVED);

/** As the server would answer. */
export const canceled = () =>
  new ApiError(409, {
    code: CANCELED,
    message: 'Canceled. Nothing was saved.',
    fault: { key: 'change.canceled', params: {} },
  });

/** The person canceled the call in time, which is no failure. */
export const wasCanceled = (error: unknown): boolean =>
  error instanceof ApiError && error.body.code === CANCELED;

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;

export const isUnauthorized = (error: unknown): boolean => hasStatus(error, 401);

/** For a successful answer that does not have the shape of its call. */
export const senseless = () =>
  new ApiError(502, { message: 'The server gave an answer that makes no sense.' });
