import { fireEvent, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { ENGLISH, shownLanguage } from '../../i18n/language';
import { loadLanguage } from '../../i18n/loadLanguage';
import { api, server } from '../../testing/server';
import { button, openCreate, renderEntity, saved, serve } from '../testing/entityScreen';

let calls;

beforeEach(() => {
  calls = serve('/widgets');
  for (const path of ['/tables', '/operators', '/game-types', '/currencies']) serve(path);
});

async function creating(options) {
  const view = renderEntity('widgets', options);
  const form = await openCreate(view.user);
  await form.fill({ Code: ' C ', Name: ' Gamma ' });
  return { ...view, form };
}

async function sent(form) {
  await form.save();
  await saved();
  return calls.writes.at(-1).body;
}

describe('creating', () => {
  it('sends trimmed values and defaults, closes, and reloads the list', async () => {
    const { form } = await creating();
    expect(await sent(form)).toEqual({ code: 'C', name: 'Gamma', note: 'new', kind: 'regular' });
    expect(screen.queryByRole('dialog')).toBeNull();
    await waitFor(() => expect(calls.lists).toHaveLength(2));
  });

  it('keeps an erased default empty', async () => {
    const { form } = await creating();
    await form.fill({ Note: '' });
    expect(await sent(form)).toHaveProperty('note', null);
  });

  it('neither checks nor sends hidden fields', async () => {
    const { form } = await creating();
    await form.fill({ Count: 'not a number' });
    await form.choose('Kind', 'Variable');
    await form.fill({ Value: '2,5' });
    const body = await sent(form);
    expect(body).toMatchObject({ kind: 'variable', value: 2.5 });
    expect(body).not.toHaveProperty('count');
  });

  it('counts a section that was typed in and erased as absent', async () => {
    const { form } = await creating();
    await form.tab('Vendor');
    await form.fill({ Port: '80' });
    await form.fill({ Port: '' });
    expect(await sent(form)).not.toHaveProperty('vendor');
  });

  it('flags the tab of a nested error, and focuses the field', async () => {
    const { form } = await creating();
    await form.tab('Vendor');
    await form.fill({ Port: '80' });
    await form.tab('Details');
    await form.save();
    expect(await screen.findByText('The Server field is required')).toBeVisible();
    await waitFor(() => expect(form.field('Server')).toHaveFocus());
    expect(screen.getByRole('tab', { name: /Vendor.*Has errors/ })).toBeVisible();
    expect(screen.getByRole('tab', { name: 'Details' })).toBeVisible();
    expect(calls.writes).toEqual([]);

    await form.fill({ Port: '' });
    await waitFor(() => expect(screen.queryByText('The Server field is required')).toBeNull());
  });

  it('adds and checks rows', async () => {
    const { form, user } = await creating();
    await form.tab('Skins');
    await user.click(button('Add'));
    await form.fill({ Slot: '1.5', Skin: 'alg' });
    await form.save();
    expect(await screen.findByText('The Slot field must be a whole number')).toBeVisible();
    await form.fill({ Slot: '2' });
    expect(await sent(form)).toHaveProperty('skins', [{ slot: 2, skin: 'alg' }]);
  });

  it('makes one record of a double click', async () => {
    const { user } = await creating();
    await user.dblClick(button('Save'));
    await saved();
    expect(calls.writes).toHaveLength(1);
  });

  it('repeats a save whose reply was lost under the same idempotency key', async () => {
    const { form } = await creating();
    let firstKey;
    const lose = ({ request }) => {
      firstKey = request.headers.get('idempotency-key');
      return HttpResponse.error();
    };
    server.use(http.post(api('/widgets'), lose, { once: true }));
    await form.save();
    await screen.findByText(/could not be reached/);
    await sent(form);
    expect(firstKey).toMatch(/.{16}/);
    expect(calls.writes[0].headers.get('idempotency-key')).toBe(firstKey);
  });

  it("stays open on a refusal, with the server's text at its field", async () => {
    const { form } = await creating();
    const refusal = { message: 'Refused', errors: { code: 'That code is taken' } };
    server.use(http.post(api('/widgets'), () => HttpResponse.json(refusal, { status: 409 })));
    await form.save();
    expect(await screen.findByText('Refused')).toBeVisible();
    await waitFor(() =>
      expect(form.field('Code')).toHaveAccessibleDescription('That code is taken'),
    );
    expect(form.field('Name')).toHaveValue(' Gamma ');
  });

  it('words a refusal in Russian from its keys alone', async () => {
    const { form } = await creating();
    const [code, save] = [form.field('Code'), button('Save', form.dialog)];
    const errors = { code: { key: 'record.missing', params: { noun: 'table', id: 'Name' } } };
    const fault = { key: 'record.stale', params: { noun: 'operator', errors } };
    const refusal = { message: '?', errors: { code: '?' }, fault };
    server.use(http.post(api('/widgets'), () => HttpResponse.json(refusal, { status: 409 })));
    shownLanguage.set(await loadLanguage('ru'));
    onTestFinished(() => shownLanguage.set(ENGLISH));
    fireEvent.click(save);
    expect(await screen.findByText(/Пока запись \(оператор\) была открыта/)).toBeVisible();
    await waitFor(() => expect(code).toHaveAccessibleDescription('Не найдено: стол Name'));
  });
});
