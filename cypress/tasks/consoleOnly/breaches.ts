import type { IncomingHttpHeaders } from 'node:http';
import type { Call } from '../../../core/testing/baseApi/call.ts';
import { words } from '../../../core/testing/baseApi/shapes.ts';

export const API_KEY = 'key-of-the-existing-back-end';

/** What a page may set. A preflight allows no more. */
export const ALLOWED_HEADERS = ['authorization', 'content-type'];

const BROWSERS_OWN =
  /^(host|(proxy-)?connection|origin|referer|user-agent|accept(-.*)?|content-length|cache-control|pragma|priority|sec-.*)$/;

export interface Sent {
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  encoding?: 'json' | 'parts' | 'text';
  /** Multipart is read into an object, with a file's name in the file's place. */
  body?: unknown;
}

export async function readBody(bytes: Buffer, type = ''): Promise<Partial<Sent>> {
  if (bytes.length === 0) return {};
  const content = new Response(new Uint8Array(bytes), { headers: { 'content-type': type } });
  if (type.includes('json')) return { encoding: 'json', body: await content.json() };
  if (!type.includes('multipart')) return { encoding: 'text', body: await content.text() };
  const parts = [...(await content.formData())].map(([name, value]) => [
    name,
    typeof value === 'string' ? value : value.name,
  ]);
  return { encoding: 'parts', body: Object.fromEntries(parts) };
}

const beyond = (kind: string, names: Iterable<string>, allowed: unknown[]) =>
  [...names].filter((name) => !allowed.includes(name)).map((name) => `the ${kind} ${name}`);

/** Whatever a request carries that its call does not allow. */
export function breachesOf(call: Call, { query, headers, encoding, body }: Sent): string[] {
  const expected = (['json', 'parts', 'text'] as const).find((each) => each in call);
  const rows = body && encoding !== 'text' ? ([body].flat() as Record<string, unknown>[]) : [];
  const setByPage = Object.keys(headers).filter((name) => !BROWSERS_OWN.test(name));
  return [
    ...beyond('parameter', query.keys(), words(call.query)),
    ...beyond('header', setByPage, call.game ? ['content-type'] : ALLOWED_HEADERS),
    ...beyond('field', rows.flatMap(Object.keys), [...words(call.json ?? call.parts), call.key]),
    ...(encoding === expected ? [] : [`a body of ${encoding}, where ${expected} is expected`]),
    ...(call.key && rows[0]?.[call.key] !== API_KEY ? ['no api key'] : []),
  ];
}
