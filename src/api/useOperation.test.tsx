import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { answer } from '../testing/calls';
import { renderWithProviders } from '../testing/providers';
import { useOperation } from './useOperation';
import { useRead } from './useRead';

const REMOVAL = { resource: 'sources', record: { id: 7, version: 3 } };

function mount(useHook, user?) {
  const held: { current?: ReturnType<typeof useHook> } = {};
  const Probe = ({ onDraw }) => onDraw(useHook());
  renderWithProviders(<Probe onDraw={(value) => void (held.current = value)} />, { user });
  return held;
}

it('previews without a key or a toast, and then applies what the digest stands for', async () => {
  const calls = answer('delete', '/sources/7', [200, { removed: 1, digest: 'd1' }], [200, {}]);
  const hook = mount(() => useOperation('removeRecord'));
  const { data } = await hook.current.preview(REMOVAL);
  expect(data).toMatchObject({ removed: 1 });
  expect(screen.queryByText('Success')).toBeNull();
  await hook.current.run(REMOVAL, { digest: data.digest, reason: 'Gone' });
  await screen.findByText('Success');
  expect(calls.map(({ url }) => url.search)).toEqual(['?dryRun=true', '?digest=d1']);
  expect(calls[0].headers).not.toHaveProperty('idempotency-key');
  expect(calls[1].headers).toMatchObject({ 'if-match': '"3"', 'x-reason': 'Gone' });
});

it('sends one call at a time, and keeps the key only after a try that may have arrived', async () => {
  const calls = answer('delete', '/sources/7', [409, {}], [504, {}], [200, {}]);
  const hook = mount(() => useOperation('removeRecord'));
  const outcomes = await Promise.all([hook.current.run(REMOVAL), hook.current.run(REMOVAL)]);
  expect(outcomes).toMatchObject([{ error: { status: 409 } }, { done: false }]);
  for (let turn = 0; turn < 3; turn++) await hook.current.run(REMOVAL);
  const keys = calls.map(({ headers }) => headers['idempotency-key']);
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 1, 3]);
});

it('sends an existing back end nothing extra, and never a dry run, which it would carry out', async () => {
  const calls = answer('delete', '/sources/7', [200, {}]);
  const hook = mount(() => useOperation('removeRecord', { recover: () => true }), {
    capabilities: [],
  });
  expect(await hook.current.preview(REMOVAL)).toMatchObject({ done: false });
  await hook.current.run(REMOVAL, { digest: 'd1', reason: 'Gone' });
  expect(calls.map(({ url }) => url.search)).toEqual(['']);
  expect(Object.keys(calls[0].headers).join()).not.toMatch(/if-match|idempotency|reason/);
});

it('does not read with a method that the back end lacks', () => {
  const hook = mount(() => useRead('getProfile', undefined), { capabilities: [] });
  expect(hook.current).toMatchObject({ isFetching: false, failure: undefined });
});
