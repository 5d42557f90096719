import { screen, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { beforeEach, expect, test } from 'vitest';
import { api, server } from '../../testing/server';
import { button, renderEntity, rowOf, saved, serve } from '../testing/entityScreen';

beforeEach(() => {
  serve('/widgets', [
    { id: 1, code: 'A 1', name: 'First' },
    { id: 2, code: 'B', name: 'Second', active: false },
  ]);
});

/** Plans one change, and then makes it. Gives the calls that it saw. */
function serveAction(path) {
  const calls = [];
  server.use(
    http.post(api(path), async ({ request }) => {
      const { pathname, search } = new URL(request.url);
      calls.push([pathname.replace('/api/v1', '') + search, await request.json()]);
      return HttpResponse.json({ created: 0, updated: 1, removed: 0, items: [], digest: 'd' });
    }),
  );
  return calls;
}

test("a row's action checks its form, and applies what it previewed", async () => {
  const calls = serveAction('/widgets/:code/raise');
  const { user } = renderEntity('widgets');
  expect(button('Raise rate', await rowOf('Second'))).toBeDisabled();
  await user.click(button('Raise rate', await rowOf('First')));
  const form = await screen.findByRole('dialog', { name: /Raise rate: First/ });
  await user.click(button('Preview', form));
  await within(form).findByText('The By field is required');
  await user.type(within(form).getByLabelText(/^By/), '2,5');
  await user.click(button('Preview', form));
  await user.click(await screen.findByRole('button', { name: 'Apply' }));
  await saved();
  expect(calls).toEqual([
    ['/widgets/A%201/raise?dryRun=true', { by: 2.5 }],
    ['/widgets/A%201/raise?digest=d', { by: 2.5 }],
  ]);
});

test("a bulk action goes to the list's filters, secret ones too", async () => {
  const calls = serveAction('/widgets/switch-off');
  const { user } = renderEntity('widgets', { path: '/?filter={"name":"ir"}' });
  await rowOf('First');
  await user.type(screen.getByLabelText('Token', { selector: 'input' }), 't{Enter}');
  await user.click(await screen.findByRole('button', { name: 'Switch off' }));
  await screen.findByRole('dialog', { name: 'Switch off' });
  await expect
    .poll(() => calls)
    .toEqual([['/widgets/switch-off?dryRun=true', { filter: { name: 'ir', token: 't' } }]]);
});

test('an existing back end has only the specified ones', async () => {
  renderEntity('widgets', { user: { capabilities: [] } });
  await rowOf('First');
  expect(screen.queryByRole('button', { name: /Raise rate|Switch off/ })).toBeNull();
});
