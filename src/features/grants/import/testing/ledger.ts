import { http, HttpResponse } from 'msw';
import type { ImportPreview, ImportResult } from '../../../../../domain/grants/wire';
import { api, server } from '../../../../testing/server';

export const progress = (pending: number, more: Partial<ImportResult> = {}): ImportResult => ({
  message: '',
  batch: 'b1',
  counts: { pending, delivered: 0, refused: 0, unknown: 0 },
  errors: [],
  repeats: [],
  waiting: null,
  ...more,
});

/** Plays the bundled server's import. Sends get `replies` in turn, and then are all delivered. */
export function serveImport(path: string, preview: Partial<ImportPreview>, ...replies: Response[]) {
  const checks: number[][] = [];
  const sends: { ids: number[]; rows: object[]; search: string; key: string | null }[] = [];
  server.use(
    http.post(api(`${path}/import`), async ({ request }) => {
      const rows = (await request.json()) as { id: number }[];
      const [ids, { search }] = [rows.map(({ id }) => id), new URL(request.url)];
      if (search === '?dryRun=true') {
        checks.push(ids);
        return HttpResponse.json({ errors: [], repeats: [], totals: [], ...preview });
      }
      sends.push({ ids, rows, search, key: request.headers.get('Idempotency-Key') });
      return replies.shift() ?? HttpResponse.json(progress(0));
    }),
  );
  return { checks, sends };
}
