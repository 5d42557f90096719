import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test, vi } from 'vitest';
import { CAPABILITIES } from '../../../core/wire';
import { catalog } from '../../../resources/catalog';
import { createDataProvider } from '../../api/dataProvider';
import { saveFile } from '../../api/download';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { api, server } from '../../testing/server';
import RoundPage from './RoundPage';
import { ROUND } from '../testing/round';

vi.mock('../../api/download');

test('points out a finding, and saves a pack of that player alone', async () => {
  answer('get', '/rounds/r7', [200, ROUND]);
  const queries: string[] = [];
  server.use(
    http.get(api('/rounds/r7/evidence'), ({ request }) =>
      queries.push(new URL(request.url).search) === 1
        ? HttpResponse.json({ message: 'Too large' }, { status: 400 })
        : new HttpResponse('zip', { headers: { 'x-evidence-sha256': 'c0ffee' } }),
    ),
  );
  const { user } = renderWithProviders(<RoundPage />, {
    path: '/rounds/r7',
    user: { capabilities: [...CAPABILITIES] },
    dataProvider: createDataProvider(catalog),
  });
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /^Debit without an answer.*417 Aurora$/,
  );
  expect(screen.getByRole('heading', { name: 'Dealer' }).parentElement).toHaveTextContent(
    'Not recorded at that time.',
  );

  await user.click(screen.getByRole('button', { name: 'Evidence' }));
  await user.click(await screen.findByRole('button', { name: 'Save pack' }));
  await screen.findByText('Too large');
  expect(saveFile).not.toHaveBeenCalled();
  await user.click(screen.getByRole('button', { name: 'Save pack' }));
  await screen.findByText('c0ffee');
  expect(queries[1]).toBe('?operatorId=1&playerId=417');
  expect(vi.mocked(saveFile).mock.lastCall?.[0]).toBe('evidence_r7_417.zip');
});
