import { act } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { Route, Routes } from 'react-router';
import { vi } from 'vitest';
import { catalog } from '../../../../resources/catalog';
import { setConfig } from '../../../api/config';
import { createDataProvider } from '../../../api/dataProvider';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import { server } from '../../../testing/server';
import AdminChatPage from '../page';

const TABLES = ['Roulette', 'Baccarat', 'Poker'].map((name, index) => ({
  id: index + 1,
  tableId: 101 + index,
  name,
}));

/** Time runs as usual, and `pass` skips ahead. */
export const controlTime = () =>
  vi.useFakeTimers({
    shouldAdvanceTime: true,
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  });

export const pass = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

export const hoursAskedFor = ({ url }: { url: URL }) =>
  Math.round((Date.now() - Date.parse(url.searchParams.get('dateFrom')!)) / 3_600_000);

export function renderChat(path: string, backEnd: 'bundled' | 'existing') {
  setConfig({ apiKey: 'fixed-key' });
  answer('get', '/tables', [200, TABLES]);
  answer('get', '/chat-queue/counts', [200, { tables: { 101: { waiting: 2 } } }]);
  server.use(
    http.post(`${location.origin}/croupier/admin-dealer-names/`, () =>
      HttpResponse.json({ tables: { 101: 'Ilze', 102: null } }),
    ),
  );
  return renderWithProviders(
    <Routes>
      <Route path="/admin-chat/:tableId?" element={<AdminChatPage />} />
      <Route path="*" element="Elsewhere" />
    </Routes>,
    {
      path,
      user: backEnd === 'existing' ? { capabilities: [] } : {},
      dataProvider: createDataProvider(catalog),
    },
  );
}
