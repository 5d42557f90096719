import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { request } from '../api/http';
import { answer } from '../testing/calls';
import { signInAs } from '../testing/signedIn';
import { button, renderEntity, rowOf, saved, serve } from './testing/entityScreen';

async function headersOf(call) {
  const calls = answer('post', '/anything', [200, {}]);
  await request('/anything', { ...call, method: 'POST' });
  return calls[0].headers;
}

async function removing(options = {}) {
  const { writes } = serve('/widgets', [{ id: 7, code: 'A', name: 'Alpha', version: 1 }]);
  const { user } = renderEntity('widgets', options);
  const row = await rowOf('Alpha');
  await expect.poll(() => button('Remove', row)).toBeEnabled();
  await user.click(button('Remove', row));
  return { user, writes, dialog: await screen.findByRole('dialog') };
}

it('offers a reason for a removal', async () => {
  const { user, writes, dialog } = await removing();
  await user.click(button('Add a reason', dialog));
  await user.keyboard(' 重複 ');
  await user.click(button('Remove', dialog));
  await saved();
  expect(writes[0].headers.get('X-Reason')).toBe(encodeURIComponent('重複'));
});

it('neither offers nor sends one to an existing back end', async () => {
  const { dialog } = await removing({ user: { capabilities: [] } });
  expect(dialog).not.toHaveTextContent(/reason/i);
  expect(await headersOf({ reason: 'Why' })).not.toHaveProperty('x-reason');
});

it.each([
  ['  ', undefined],
  ['a\0\nb', 'a%0Ab'],
  [`${'x'.repeat(999)}🎲`, 'x'.repeat(999)],
])('sends only a reason that the server takes (%#)', async (reason, sent) => {
  signInAs();
  expect((await headersOf({ reason }))['x-reason']).toBe(sent);
});

it('sends the longest reason whole, in a line that a proxy takes', async () => {
  signInAs();
  const reason = '理'.repeat(1000);
  const header = (await headersOf({ reason }))['x-reason'];
  expect(header.length).toBeLessThan(4100);
  expect(header).toBe(`=?UTF-8?B?${Buffer.from(reason).toString('base64')}?=`);
});
