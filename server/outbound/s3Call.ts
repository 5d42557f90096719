import { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { isObject } from '../../core/values';
import { HttpError } from '../http/errors';
import type { Settings } from '../settings';
import { readAtMost } from './http';

export type S3Settings = NonNullable<Settings['s3']>;

export interface S3Call {
  url: string;
  headers?: Record<string, string>;
  /** Makes it a PUT. */
  body?: Uint8Array;
}

/** S3 asks its clients to try again after a 5xx, and every call here is safe to repeat. */
const PAUSES_MS = [100, 400];
const SLOWEST_UPLOAD_BYTES_PER_MS = 250;
const MAX_ERROR_BYTES = 16_384;

/** Anyone may see these messages, so they name neither the address nor a key. */
export const storageError = (status: 502 | 503, cause: string) =>
  new HttpError(status, `The file storage ${cause}`);

/** The limit is on each wait for the storage, so that a slow reader can take its time. */
function watchdog() {
  const stop = new AbortController();
  async function within<Result>(limitMs: number, wait: Promise<Result>) {
    const timer = setTimeout(() => stop.abort(), limitMs);
    try {
      return await wait;
    } catch (error) {
      if (stop.signal.aborted) throw storageError(503, `did not answer within ${limitMs} ms`);
      const code = isObject(error) && isObject(error.cause) ? error.cause.code : undefined;
      throw storageError(
        503,
        `could not be reached${typeof code === 'string' ? ` (${code})` : ''}`,
      );
    } finally {
      clearTimeout(timer);
    }
  }
  return { stop, within };
}

async function send(s3: S3Settings, timeoutMs: number, call: S3Call) {
  const { stop, within } = watchdog();
  const { url, method, headers } = await new AwsV4Signer({
    url: call.url,
    method: call.body ? 'PUT' : 'GET',
    headers: call.headers,
    service: 's3',
    region: s3.region,
    accessKeyId: s3.keyId,
    secretAccessKey: s3.secret,
  }).sign();
  // Sizes and ranges are those of the stored bytes.
  headers.set('accept-encoding', 'identity');
  const body = call.body as Uint8Array<ArrayBuffer> | undefined;
  const response = await within(
    timeoutMs + Math.floor((body?.length ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS),
    fetch(url, { method, headers, body, signal: stop.signal, redirect: 'manual' }),
  );
  const reader = response.body?.getReader();
  const stream = new Readable({
    read() {
      if (!reader) return void this.push(null);
      within(timeoutMs, reader.read()).then(
        ({ value }) => this.push(value ?? null),
        (error: Error) => this.destroy(error),
      );
    },
    destroy(error, done) {
      stop.abort();
      done(error);
    },
  });
  return { status: response.status, headers: response.headers, stream };
}

type Answer = Awaited<ReturnType<typeof send>>;

async function checked(answer: Answer, call: S3Call) {
  const { status, stream } = answer;
  if (status < 300) return answer;
  // Only the code is kept: the rest repeats the key id and what was signed.
  const text = String((await readAtMost(stream, MAX_ERROR_BYTES)) ?? '');
  const code = /<Code>(\w{1,64})<\/Code>/.exec(text)?.[1];
  if (code === 'NoSuchKey' && !call.body) return undefined;
  const redirect = status < 400 ? ', and redirects are not followed' : '';
  throw storageError(
    status >= 500 || status === 429 ? 503 : 502,
    `answered ${status}${code ? ` (${code})` : ''}${redirect}`,
  );
}

/** Gives a 2xx answer, whose stream the caller reads or destroys, or nothing for a missing key. */
export async function callS3(s3: S3Settings, timeoutMs: number, call: S3Call) {
  const deadline = Date.now() + timeoutMs;
  for (let tries = 0; ; tries++) {
    try {
      return await checked(await send(s3, timeoutMs, call), call);
    } catch (error) {
      const wait = PAUSES_MS[tries];
      const mayPass = error instanceof HttpError && error.status === 503;
      if (!mayPass || wait === undefined || Date.now() + wait > deadline) throw error;
      await pause(wait);
    }
  }
}
