import { act, screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workbookOf } from '../../../../../core/testing/workbooks';
import * as uploading from '../../../../api/fetchWithProgress';
import { answer } from '../../../../testing/calls';
import { api, server } from '../../../../testing/server';
import { button, countsIn, EXISTING_BACK_END, field, openBulk } from '../testing/bulkScreen';

function serveImport(status, reply) {
  const searches: string[] = [];
  server.use(
    http.post(api('/limits/import'), ({ request }) => {
      searches.push(new URL(request.url).search);
      return HttpResponse.json(reply, { status });
    }),
  );
  return searches;
}

async function openImport(signedIn = {}) {
  const { user, choose } = await openBulk('Import / Export', signedIn);
  await user.click(screen.getByRole('tab', { name: 'Import' }));
  async function fillAndSend(file = new File(['any;bytes'], 'limits.CSV')) {
    await choose('Operators', 'Alpha', 'Beta');
    await choose('Tables', 'Card Room');
    await user.upload(screen.getByLabelText(/^Choose a .csv/), file);
    await screen.findByText(file.name);
    await user.click(button('Import'));
  }
  return { user, choose, fillAndSend };
}

test('exports one zip for each operator, and names those that failed', async () => {
  answer('get', '/limits/export/1', [200, {}]);
  answer('get', '/limits/export/2', [404, { message: 'No limits to export' }]);
  const saved: string[] = [];
  URL.createObjectURL = () => 'blob:zip';
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click');
  click.mockImplementation(function (this: HTMLAnchorElement) {
    saved.push(this.download);
  });
  onTestFinished(() => click.mockRestore());

  const { user, choose } = await openBulk('Import / Export');
  await user.click(button('Export'));
  expect(field('Operators')).toHaveAccessibleDescription('Please select operators');
  await choose('Operators', 'Beta', 'Alpha');
  await user.click(button('Export'));
  await screen.findByText('Beta: No limits to export');
  expect(saved).toEqual(['Alpha.zip']);
});

test('with an existing back end, checks the form and sends the file as it is', async () => {
  const searches = serveImport(200, {
    limits: [1, 2, 3],
    created: [1, 2],
    updated: [],
    ignored: [1],
  });
  // A file of jsdom's does not survive msw, so it is read on its way out.
  const upload = vi.spyOn(uploading, 'fetchWithProgress');
  const { user, fillAndSend } = await openImport(EXISTING_BACK_END);
  await user.click(button('Import'));
  for (const what of ['operators', 'tables', 'file']) screen.getByText(`Please select ${what}`);
  await fillAndSend();
  await screen.findByText('Success');
  expect(searches).toEqual(['']);
  const { file, ...parts } = Object.fromEntries(upload.mock.calls[0]?.[1].body as FormData);
  expect(parts).toEqual({ operators: '1,2', tables: '13', rewrite: '0' });
  expect(await (file as File).text()).toBe('any;bytes');
  expect(countsIn(document)).toEqual({
    'Found in file': '3',
    'New limits created': '2',
    Updated: '0',
    Ignored: '1',
  });
});

test('a file that is slow to read gives way to neither the one before it nor the one after', async () => {
  const searches = serveImport(200, {});
  const { user, fillAndSend } = await openImport(EXISTING_BACK_END);
  await fillAndSend();
  await screen.findByText('Success');

  const slow = new File(['slow'], 'slow.csv');
  let finish;
  slow.arrayBuffer = () => new Promise((resolve) => (finish = resolve));
  await user.upload(screen.getByLabelText(/^Choose a .csv/), slow);
  await user.click(button('Import'));
  screen.getByText('Please select file');
  expect(searches).toHaveLength(1);

  await user.upload(screen.getByLabelText(/^Choose a .csv/), new File(['quick'], 'quick.csv'));
  await screen.findByText('quick.csv');
  await act(async () => finish(new ArrayBuffer(4)));
  screen.getByText('quick.csv');
});

test('lists every invalid row, however many', async () => {
  const rows = Array.from({ length: 5050 }, (_, index) => [`line ${index + 2}`, `cause ${index}`]);
  const searches = serveImport(400, { message: 'Invalid', errors: Object.fromEntries(rows) });
  const { fillAndSend } = await openImport();
  await fillAndSend();
  await screen.findByText('Nothing was imported: 5,050 rows are invalid');
  expect(screen.getByLabelText('Invalid rows').textContent.split('\n')).toEqual(
    rows.map((row) => row.join(': ')),
  );
  expect(searches).toEqual(['?dryRun=true']);
});

test('asks again for a file that was saved after it was chosen', async () => {
  const file = new File([''], 'limits.csv');
  file.arrayBuffer = () => Promise.reject(new DOMException('', 'NotReadableError'));
  const { fillAndSend } = await openImport();
  await fillAndSend(file);
  expect(await screen.findByText(/has changed or moved since it was chosen/)).toBeInTheDocument();
});

test('a whole export needs no table and no sheet, and its invalid rows name their sheet', async () => {
  serveImport(400, { message: 'Invalid', errors: { '2 B, line 3': 'Too low' } });
  const { user, choose } = await openImport();
  await choose('Operators', 'Alpha');
  const file = new File([workbookOf({ '1 A': [['x']], '2 B': [['x']] })], 'Alpha.xlsx');
  await user.upload(screen.getByLabelText(/^Choose a .csv/), file);
  await screen.findByText(file.name);
  await user.click(button('Import'));
  expect(await screen.findByLabelText('Invalid rows')).toHaveTextContent('2 B, line 3: Too low');
});
