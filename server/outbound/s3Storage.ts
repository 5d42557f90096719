import { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { SaxesParser } from 'saxes';
import { asText } from '../../core/values';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { openExchange, statusFailure, type OutboundError } from './exchange';
import { blobAt, blobOf, hashInTurns, keyOf, type FileStorage } from './fileStorage';
import { readAtMost } from './http';

type S3Settings = NonNullable<Settings['s3']>;

interface S3Call {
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
async function callS3(s3: S3Settings, timeoutMs: number, call: S3Call) {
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

const MAX_LISTING_BYTES = 8 * 1024 * 1024;

/** The bucket is the first part of the path, unless the host names it as Amazon's hosts do. */
export function locate(url: string) {
  const { origin, hostname, pathname } = new URL(url);
  const parts = pathname.split('/').filter(Boolean);
  const isInHost = parts.length === 0 || /\.s3[.-].*amazonaws\.com(\.cn)?$/.test(hostname);
  const bucket = isInHost ? origin : `${origin}/${parts.shift()}`;
  return { bucket, prefix: parts.map((part) => `${part}/`).join('') };
}

function parseListing(xml: Buffer | undefined) {
  const parser = new SaxesParser();
  const keys: string[] = [];
  let [text, root, next, isTruncated] = ['', '', '', false];
  parser.on('opentag', () => (text = ''));
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', ({ name }) => {
    if (name === 'Key') keys.push(text.trim());
    if (name === 'IsTruncated') isTruncated = text.trim() === 'true';
    if (name === 'NextContinuationToken') next = text.trim();
    // It closes last.
    root = name;
  });
  try {
    parser.write(String(xml ?? '')).close();
  } catch {
    return undefined;
  }
  if (root !== 'ListBucketResult') return undefined;
  if (!isTruncated) return { keys };
  return next ? { keys, next } : undefined;
}

export function s3Storage(s3: S3Settings, timeoutMs: number, pageSize = 1000): FileStorage {
  const { bucket, prefix } = locate(s3.url);
  const urlOf = (blob: string) => `${bucket}/${prefix}${keyOf(blob)}`;
  const call = (request: S3Call) => callS3(s3, timeoutMs, request);

  async function listPage(token?: string) {
    const query = new URLSearchParams({ 'list-type': '2', 'max-keys': String(pageSize), prefix });
    if (token) query.set('continuation-token', token);
    const answer = await call({ url: `${bucket}?${query.toString()}` });
    const page = answer && parseListing(await readAtMost(answer.stream, MAX_LISTING_BYTES));
    if (!page) throw new Refusal(502, serverFault('outside.noListing'));
    return page;
  }

  return {
    async put(body) {
      const blob = blobOf(body);
      // The storage checks the content against both. A bucket with Object Lock demands the second.
      const md5 = (await hashInTurns('md5', body)).toString('base64');
      const headers = { 'x-amz-content-sha256': blob, 'content-md5': md5 };
      const answer = await call({ url: urlOf(blob), headers, body });
      answer?.stream.destroy();
    },
    async read(blob, range) {
      const headers = range && { range: `bytes=${range.start}-${range.end}` };
      const answer = await call({ url: urlOf(blob), headers });
      if (!answer) return undefined;
      const size = range
        ? /\/(\d+)$/.exec(asText(answer.headers['content-range']))?.[1]
        : answer.headers['content-length'];
      if (size) return { size: Number(size), stream: answer.stream };
      answer.stream.destroy();
      throw new Refusal(502, serverFault(range ? 'outside.noRange' : 'outside.noSize'));
    },
    async *list() {
      let token: string | undefined;
      do {
        const { keys, next } = await listPage(token);
        yield* keys.flatMap((key) => blobAt(key.slice(prefix.length)) ?? []);
        token = next;
      } while (token);
    },
  };
}
