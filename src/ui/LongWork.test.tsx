import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { CANCELED } from '../../core/wire';
import { useOperation } from '../api/useOperation';
import { PreviewDialog } from '../crud/preview/PreviewDialog';
import { usePreview } from '../crud/preview/usePreview';
import { answer } from '../testing/calls';
import { renderWithProviders } from '../testing/providers';
import { api, server } from '../testing/server';

const NOTHING_SAVED = 'Canceled. Nothing was saved.';
const PLAN = { updated: 1, digest: 'd1' };

/** Calls that are answered only when the test says so. */
function hold(path: string) {
  const held: { id: string | null; reply: (body: object, status?: number) => void }[] = [];
  server.use(
    http.all(api(path), ({ request }) => {
      const id = request.headers.get('X-Progress-Id');
      return new Promise<Response>((resolve) => {
        held.push({ id, reply: (body, status) => resolve(HttpResponse.json(body, { status })) });
      });
    }),
  );
  const cancels = answer('post', '/progress/:id/cancel', [200, {}]);
  return { held, canceled: () => cancels.map(({ url }) => url.pathname.split('/').at(-2)) };
}

function Undo() {
  const [isOpen, setOpen] = useState(true);
  return isOpen && <UndoDialog onClose={() => setOpen(false)} />;
}

function UndoDialog({ onClose }: { onClose: () => void }) {
  const first = { route: 'POST /undo' };
  const flow = usePreview('runAction', { inDialog: true, first, onSuccess: onClose });
  return (
    <PreviewDialog lenient flow={flow} title="Undo" onClose={onClose}>
      <button onClick={() => flow.start(first)}>Change</button>
    </PreviewDialog>
  );
}

const panel = async () => within(await screen.findByRole('region', { name: 'Work in progress' }));

async function open() {
  const calls = hold('/undo');
  const { user } = renderWithProviders(<Undo />, { withLongWork: true });
  await expect.poll(() => calls.held).toHaveLength(1);
  const cancel = async () => user.click((await panel()).getByRole('button', { name: 'Cancel' }));
  return { ...calls, user, cancel };
}

async function applyAndCancel() {
  const view = await open();
  view.held[0].reply(PLAN);
  await screen.findByText('Nothing is saved until you apply.');
  answer('get', '/progress/:id', [200, { stage: 'saving', done: 50_000, total: 200_000 }]);
  await view.user.click(screen.getByText('Apply'));
  const bar = await (await panel()).findByRole('progressbar', { name: 'Saving…' });
  expect(bar).toHaveAttribute('aria-valuenow', '25');
  expect(bar).toHaveAttribute('aria-valuetext', '50,000 of 200,000');
  expect(screen.getByRole('dialog')).toContainElement(bar);
  expect((await panel()).getByRole('button', { name: 'Cancel' })).toHaveFocus();
  await view.user.keyboard('{Enter}');
  await expect.poll(view.canceled).toEqual([view.held[1].id]);
  expect((await panel()).getByRole('status')).toHaveTextContent('Canceling…');
  return view;
}

test('a canceled change is no error, and keeps its preview', async () => {
  const { held } = await applyAndCancel();
  held[1].reply({ message: NOTHING_SAVED, code: CANCELED }, 409);
  const told = await screen.findByText(NOTHING_SAVED);
  expect(told.closest('[role=alert]')).toHaveAttribute('data-kind', 'info');
  await waitFor(() => expect(screen.getByText('Apply')).toBeEnabled());
  // A further Enter must not start the change again.
  await waitFor(() => expect(screen.getByRole('button', { name: 'Cancel' })).toHaveFocus());
  expect(screen.queryByRole('progressbar')).toBeNull();
  expect(held).toHaveLength(2);
});

test('a cancel that comes too late ends in the success', async () => {
  const { held } = await applyAndCancel();
  held[1].reply({});
  await screen.findByText('Success');
  expect(screen.queryByText(NOTHING_SAVED)).toBeNull();
});

test('a canceled preview ends at once, and can be asked for again', async () => {
  const { held, user, cancel } = await open();
  await cancel();
  await screen.findByText(NOTHING_SAVED);
  await user.click(screen.getByText('Preview again'));
  await expect.poll(() => held).toHaveLength(2);
});

test('a preview is canceled when its input changes, and when its dialog closes', async () => {
  const { held, user, canceled } = await open();
  await user.click(screen.getByText('Change'));
  await expect.poll(() => held).toHaveLength(2);
  await user.click(screen.getByLabelText('Close dialog'));
  await expect.poll(canceled).toEqual(held.map(({ id }) => id));
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each([
  ['a command', 'cancelRound', '/tables/cancel-round/1', {}],
  ['an existing back end', 'runAction', '/undo', { capabilities: [] }],
] as const)('%s gets no name to cancel by', async (_, method, path, signedIn) => {
  const { held } = hold(path);
  function Act() {
    const { run } = useOperation(method);
    return <button onClick={() => void run({ tableId: 1, route: 'POST /undo' })}>Act</button>;
  }
  const { user } = renderWithProviders(<Act />, { user: signedIn });
  await user.click(await screen.findByText('Act'));
  await expect.poll(() => held).toMatchObject([{ id: null }]);
});
