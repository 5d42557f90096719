import { http, HttpResponse, type JsonBodyType } from 'msw';
import { api, server } from './server';

interface RecordedCall {
  url: URL;
  headers: Record<string, string>;
  body: unknown;
}

/** Answers a call with each `[status, body]` in turn, repeating the last, and records what came. */
export function answer(
  method: 'get' | 'post' | 'put' | 'delete',
  path: string,
  ...replies: [number, JsonBodyType?][]
): RecordedCall[] {
  const calls: RecordedCall[] = [];
  server.use(
    http[method](api(path), async ({ request }) => {
      const text = await request.text();
      const [status, body] = replies[calls.length] ?? replies.at(-1) ?? [204];
      calls.push({
        url: new URL(request.url),
        headers: Object.fromEntries(request.headers),
        body: text === '' ? undefined : JSON.parse(text),
      });
      return HttpResponse.json(body, { status });
    }),
  );
  return calls;
}
