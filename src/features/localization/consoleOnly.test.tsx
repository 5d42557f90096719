import { Blob } from 'node:buffer';
import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, onTestFinished, test, vi } from 'vitest';
import { renderWithProviders } from '../../testing/providers';
import { api, server } from '../../testing/server';
import LocalizationPage from './page';

test('an existing back end gets only the specified calls, with a typed language code', async () => {
  // Node's fetch cannot read jsdom's Blob.
  vi.stubGlobal('Blob', Blob);
  onTestFinished(() => void vi.unstubAllGlobals());
  const calls = [];
  server.use(
    http.all(api('/*'), async ({ request }) => {
      const { method, url, headers } = request;
      const extra = headers.get('if-match') ?? headers.get('idempotency-key');
      calls.push([method, url.split('/localization')[1], await request.text(), extra]);
      return method === 'GET'
        ? HttpResponse.text('# Rules')
        : HttpResponse.json({}, { status: 500 });
    }),
  );
  const { user } = renderWithProviders(<LocalizationPage />, { user: { capabilities: [] } });
  const buttons = await screen.findAllByRole('button');
  expect(buttons.map((button) => button.textContent)).toEqual(['Export', 'Help & Tournaments']);

  await user.click(buttons[1]);
  await user.click(await screen.findByLabelText('Type'));
  await user.click(screen.getByText('Tournaments'));
  await user.type(screen.getByLabelText('Game folder'), 'dice');
  expect(screen.getByText('Show')).toBeDisabled();
  await user.type(screen.getByLabelText('Language code'), 'de');
  await user.click(screen.getByText('Show'));
  await screen.findByText('Rules');
  await user.click(screen.getByText('Save'));
  await screen.findByText('Save error');

  const path = '/help-and-tournaments/tournaments/dice/de.md';
  expect(calls).toEqual([
    ['GET', path, '', null],
    ['POST', path, '# Rules', null],
  ]);
});
