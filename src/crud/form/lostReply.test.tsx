import { act, screen, waitFor } from '@testing-library/react';
import { delay, http, HttpResponse } from 'msw';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { ALREADY_SAVED } from '../../../core/wire';
import { answer } from '../../testing/calls';
import { api, server } from '../../testing/server';
import { findConflict } from '../testing/conflicts';
import { button, openEdit, renderEntity, saved, serve } from '../testing/entityScreen';

const STORED = { id: 7, version: 4, code: 'A', name: 'Alpha', kind: 'regular' };
const FIRST = { ...STORED, version: 5, name: 'First try' };
const IN_DOUBT = 'No answer came, but it may have been done';

let rows;
let tables;

beforeEach(() => {
  rows = [STORED];
  serve('/widgets', rows);
  tables = serve('/tables');
  for (const path of ['/operators', '/game-types', '/currencies']) serve(path);
});

/** The first save is stored, and then `reply` stands in for its answer. */
async function editing(reply) {
  const { user } = renderEntity('widgets');
  const form = await openEdit(user, 'Alpha');
  const store = () => {
    rows[0] = FIRST;
    return reply();
  };
  server.use(http.put(api('/widgets/A'), store, { once: true }));
  await form.fill({ Name: 'First try' });
  return { user, form };
}

it.each([
  ['is dropped', () => HttpResponse.error()],
  ["is a gateway's", () => HttpResponse.html('<h1>Gateway Timeout</h1>', { status: 504 })],
])('warns and shows what is stored, when the reply %s', async (_, reply) => {
  const { user, form } = await editing(reply);
  await form.save();
  expect(await screen.findByText(IN_DOUBT)).toBeVisible();
  await screen.findByText('First try');
  expect(form.field('Name')).toHaveValue('First try');

  const reads = tables.lists.length;
  await user.click(button('Cancel'));
  await user.click(await screen.findByRole('button', { name: 'Discard' }));
  await openEdit(user, 'First try');
  await waitFor(() => expect(tables.lists.length).toBeGreaterThan(reads));
});

it("takes the server's own 503 at its word", async () => {
  const { form } = await editing(() => HttpResponse.json({ message: 'Busy' }, { status: 503 }));
  await form.save();
  await screen.findByText('Busy');
  expect(screen.queryByText(IN_DOUBT)).toBeNull();
});

it('gives the form back after a minute without an answer', async () => {
  const { form } = await editing(() => delay('infinite'));
  vi.useFakeTimers({ shouldAdvanceTime: true, toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await form.save();
  await waitFor(() => expect(rows[0]).toBe(FIRST));
  expect(button('Cancel')).toBeDisabled();
  await act(() => vi.advanceTimersByTimeAsync(60_000));
  await screen.findByText(/did not answer in time/);
  expect(button('Cancel')).toBeEnabled();
});

it('merges a corrected form with its own first try, and saves it under a new key', async () => {
  answer('get', '/widgets/A', [200, FIRST]);
  const refusal = { message: 'Already saved', code: ALREADY_SAVED };
  const calls = answer('put', '/widgets/A', [409, refusal], [200, FIRST]);
  const { user, form } = await editing(() => HttpResponse.error());
  await form.save();
  await screen.findByText(IN_DOUBT);
  await form.fill({ Name: 'Corrected' });
  await form.save();

  const conflict = await findConflict(user);
  await conflict.keep('Name', 'Mine');
  await conflict.finish();
  await form.save();
  await saved();
  expect(screen.queryByText(IN_DOUBT)).toBeNull();
  const [refused, last] = calls;
  expect([last.body.name, last.headers['if-match']]).toEqual(['Corrected', '"5"']);
  expect(last.headers['idempotency-key']).not.toBe(refused.headers['idempotency-key']);
});
