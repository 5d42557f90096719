import { createParser } from 'eventsource-parser';
import { expect } from 'vitest';
import { cleanUp } from './cleanUp';

/** Connects to `/events`, and gathers the hints. */
export async function listen(url: string, token: string) {
  const left = new AbortController();
  cleanUp(async () => left.abort());
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`${url}/api/v1/events`, { headers, signal: left.signal });
  expect(response.status).toBe(200);
  const heard = {
    headers: response.headers,
    hints: [] as { resource: string; keys?: string[] }[],
    readies: 0,
    hasEnded: false,
    about: (name: string) => heard.hints.filter(({ resource }) => resource === name),
    /** Waits for a hint of this resource, and gives all of them. */
    async until(name: string) {
      await expect.poll(() => heard.about(name)).not.toEqual([]);
      return heard.about(name);
    },
  };
  const parser = createParser({
    onEvent: ({ event, data }) => (event ? heard.readies++ : heard.hints.push(JSON.parse(data))),
  });
  void response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }))
    .catch(() => {})
    .finally(() => (heard.hasEnded = true));
  await expect.poll(() => heard.readies).toBe(1);
  return heard;
}
