import { useMutation, useQuery } from '@tanstack/react-query';
import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEdit, renderEntity, serve } from '../crud/testing/entityScreen';
import { renderWithProviders } from '../testing/providers';
import { api, server } from '../testing/server';
import { ErrorBoundary } from './screens';

const UNEXPECTED = /^Something went wrong in the console/;
const RAW = "Cannot read properties of undefined (reading 'map')";

function fail(error: Error = new TypeError(RAW)): never {
  const logged = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => logged.mockRestore());
  throw error;
}

test.each([new TypeError(RAW), new Error('Minified React error #31')])(
  'a page that crashes does not show %s',
  async (error) => {
    const Page = () => fail(error);
    renderWithProviders(
      <ErrorBoundary>
        <Page />
      </ErrorBoundary>,
    );
    expect(await screen.findByText(UNEXPECTED)).toBeVisible();
  },
);

test('a read or an action that breaks shows words for staff', async () => {
  function Page() {
    const read = useQuery({ queryKey: ['broken'], queryFn: () => fail() });
    const action = useMutation({
      mutationFn: () => fail(new DOMException('The requested file…', 'NotReadableError')),
    });
    return (
      <>
        <p>{read.error?.message}</p>
        <button onClick={() => action.mutate()}>{action.error?.message ?? 'Act'}</button>
      </>
    );
  }
  const { user } = renderWithProviders(<Page />);
  await user.click(screen.getByText('Act'));
  expect(await screen.findByText(UNEXPECTED)).toBeVisible();
  expect(await screen.findByText(/^The file could not be read/)).toBeVisible();
});

test.each([
  ['what follows it breaks', () => HttpResponse.json({}), UNEXPECTED],
  ['its answer is unreadable', () => HttpResponse.html('<p>'), /did not answer with JSON/],
])('a save does not look refused when %s', async (_, reply, text) => {
  serve('/game-types', [{ id: 1, name: 'Roulette' }]);
  server.use(http.put(api('/game-types/1'), reply));
  const { user } = renderEntity('game-types', { slots: { onEdited: () => fail() } });
  await (await openEdit(user, 'Roulette')).save();
  expect((await screen.findByText(text)).parentElement).toHaveTextContent('may have been done');
});
