import { http, HttpResponse } from 'msw';
import { api, server } from './server';

/** Answers `/events` with streams that a test writes to. */
export function serveEvents() {
  const streams = new Set<ReadableStreamDefaultController>();
  const write = (stream, text) => stream.enqueue(new TextEncoder().encode(text));
  let isRefused = false;
  server.use(
    http.get(api('/events'), ({ request }) => {
      if (isRefused || request.signal.aborted) return HttpResponse.json({}, { status: 503 });
      const body = new ReadableStream({
        start(stream) {
          streams.add(stream);
          request.signal.addEventListener('abort', () => streams.delete(stream));
          write(stream, 'event: ready\ndata: {}\n\n');
        },
      });
      return new HttpResponse(body, { headers: { 'content-type': 'text/event-stream' } });
    }),
  );
  function end() {
    for (const stream of streams) stream.close();
    streams.clear();
  }
  return {
    open: () => streams.size,
    send: (hint) => streams.forEach((stream) => write(stream, `data: ${JSON.stringify(hint)}\n\n`)),
    end,
    refuse() {
      isRefused = true;
      end();
    },
  };
}
