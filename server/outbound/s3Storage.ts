import { createHash } from 'node:crypto';
import { XMLParser } from 'fast-xml-parser';
import { asText, isObject } from '../../core/values';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import { blobAt, blobOf, keyOf, type FileStorage } from './fileStorage';
import { readAtMost } from './http';
import { callS3, type S3Call, type S3Settings } from './s3Call';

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
  const parser = new XMLParser({ parseTagValue: false, isArray: (name) => name === 'Contents' });
  try {
    const { ListBucketResult: listing } = parser.parse(xml ?? '') as Record<string, unknown>;
    if (!isObject(listing)) return undefined;
    const entries: unknown[] = Array.isArray(listing.Contents) ? listing.Contents : [];
    const keys = entries.filter(isObject).map(({ Key }) => asText(Key));
    if (listing.IsTruncated !== 'true') return { keys };
    const next = asText(listing.NextContinuationToken);
    return next ? { keys, next } : undefined;
  } catch {
    return undefined;
  }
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
      const md5 = createHash('md5').update(body).digest('base64');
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
