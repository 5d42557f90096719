import { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { openExchange, statusFailure, type OutboundError } from './exchange';
import { readAtMost } from './http';

export type S3Settings = NonNullable<Settings['s3']>;

export interface S3Call {
  url: string;
  headers?: Record<string, string>;
  /** Makes it a PUT. */
  body?: Uint8Array;
}

/** S3 asks its clients to try again after a 5xx or a time-out, and every call here is safe to repeat. */
const PAUSES_MS = [100, 400];
const SLOWEST_UPLOAD_BYTES_PER_MS = 250;
const MAX_ERROR_BYTES = 16_384;

/** Anyone may see these faults, so they name neither the address nor a key. */
const STORAGE = serverFault('outside.storage');

const unavailable = (error: OutboundError) => new Refusal(503, error.saidOf(STORAGE));

/** The limit is on each wait for the storage, so that a slow reader can take its time. */
async function send(s3: S3Settings, timeoutMs: number, { body, ...call }: S3Call) {
  const method = body ? 'PUT' : 'GET';
  const signed = await new AwsV4Signer({
    ...call,
    method,
    service: 's3',
    region: s3.region,
    accessKeyId: s3.keyId,
    secretAccessKey: s3.secret,
    sessionToken: s3.sessionToken,
  }).sign();
  // Sizes and ranges are those of the stored bytes.
  const headers = { ...Object.fromEntries(signed.headers), 'accept-encoding': 'identity' };
  const exchange = openExchange(signed.url, { method, headers, body, keepsConnection: true });
  const uploadMs = Math.floor((body?.length ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS);
  const answer = await exchange
    .within(timeoutMs + uploadMs, exchange.send())
    .catch((error: OutboundError) => Promise.reject(unavailable(error)));
  const chunks: AsyncIterator<Buffer, undefined> = answer.body[Symbol.asyncIterator]();
  const stream = new Readable({
    read() {
      exchange.within(timeoutMs, chunks.next()).then(
        ({ value }) => this.push(value ?? null),
        (error: OutboundError) => this.destroy(unavailable(error)),
      );
    },
    destroy(error, done) {
      exchange.end();
      done(error);
    },
  });
  return { statusCode: answer.statusCode, headers: answer.headers, stream };
}

type Answer = Awaited<ReturnType<typeof send>>;

async function failureIn(answer: Answer, call: S3Call) {
  // Only the code is kept: the rest repeats the key id and what was signed.
  const text = String((await readAtMost(answer.stream, MAX_ERROR_BYTES)) ?? '');
  const code = /<Code>(\w{1,64})<\/Code>/.exec(text)?.[1];
  if (code === 'NoSuchKey' && !call.body) return undefined;
  const failure = statusFailure(new URL(call.url), answer);
  const { outcome, retryAt } = failure;
  const mayPass = answer.statusCode >= 500 || outcome === 'unsent' || code === 'RequestTimeout';
  const status =
    code && outcome !== 'unsent' ? `${answer.statusCode} (${code})` : answer.statusCode;
  return { error: new Refusal(mayPass ? 503 : 502, failure.saidOf(STORAGE, { status })), retryAt };
}

/** Gives a 2xx answer, whose stream the caller reads or destroys, or nothing for a missing key. */
export async function callS3(s3: S3Settings, timeoutMs: number, call: S3Call) {
  const deadline = Date.now() + timeoutMs;
  for (let tries = 0; ; tries++) {
    let retryAt = 0;
    try {
      const answer = await send(s3, timeoutMs, call);
      if (answer.statusCode < 300) return answer;
      const failure = await failureIn(answer, call);
      if (!failure) return undefined;
      retryAt = failure.retryAt ?? 0;
      throw failure.error;
    } catch (error) {
      const wait = Math.max(PAUSES_MS[tries] ?? Infinity, retryAt - Date.now());
      const mayPass = error instanceof Refusal && error.status === 503;
      if (!mayPass || Date.now() + wait > deadline) throw error;
      await pause(wait);
    }
  }
}
