import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';

/** The address of an API call, for a handler. */
export const api = (path: string) => `${location.origin}/api/v1${path}`;

/**
 * Answers only what the shell polls on every screen, the notice of any list's export and the
 * progress of any call: a call that a test does not expect fails.
 */
export const server = setupServer(
  http.get(api('/is-half-paused'), () =>
    HttpResponse.json({ isHalfPaused: false, inRelease: null }),
  ),
  http.get(api('/players'), () => HttpResponse.json({ rounds: [], players: [] })),
  http.get(api('/alarms'), () => HttpResponse.json({ items: [], pagination: { totalCount: 0 } })),
  http.get(api('/change-requests/summary'), () =>
    HttpResponse.json({ inbox: 0, overrides: 0, isInUse: false, alwaysHeld: [], marked: [] }),
  ),
  http.get(api('/preferences'), () => HttpResponse.json({ items: [] })),
  http.put(api('/preferences'), async ({ request }) => HttpResponse.json(await request.json())),
  http.get(api('/shared-filters'), () => HttpResponse.json({ items: [], roles: [] })),
  http.get(api('/events'), () => HttpResponse.json({}, { status: 503 })),
  http.get(api('/progress/:id'), () => HttpResponse.json({ stage: null, done: 0, total: null })),
  http.post(api('/progress/:id/cancel'), () => HttpResponse.json({})),
  http.post(api('/audit/exports'), () => HttpResponse.json({})),
);
