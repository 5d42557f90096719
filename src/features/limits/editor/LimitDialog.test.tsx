import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { findConflict, STALE } from '../../../crud/testing/conflicts';
import {
  button,
  openCreate,
  openEdit,
  renderEntity,
  saved,
  serve,
} from '../../../crud/testing/entityScreen';
import { answer } from '../../../testing/calls';
import { content, countsIn, findPreview, group, summary } from '../bulk/testing/bulkScreen';
import slots from '../slots';
import { CONSOLE_ONLY, LIMIT, POKER, serveSelects } from './testing/backEnd';

function show(limits: object[], options = {}) {
  const defaults = serveSelects();
  return {
    defaults,
    ...serve('/limits', limits),
    ...renderEntity('limits', { slots, ...options }),
  };
}

describe('the limit editor', () => {
  it('scales the defaults, and asks before it replaces typed amounts', async () => {
    const { user, writes } = show([]);
    const form = await openCreate(user);
    await form.choose('Operator', /Aurora/);
    await form.choose('Table ID', /Riga/);
    expect(form.field('Game Type')).toHaveValue('Poker');
    await screen.findByRole('tab', { name: 'Table' });
    await form.fill({ 'Table max': '3000' });
    await form.choose('Currency', 'JPY');
    const load = await screen.findByRole('button', { name: 'Load the defaults' });
    expect(form.field('Table max')).toHaveValue('3000');
    expect(button('Save')).toBeDisabled();

    await user.click(load);
    expect(form.field('Table max')).toHaveValue('400000');
    expect(form.field('Table max').parentElement).toHaveTextContent('€2,000');
    await user.dblClick(button('Save'));
    await saved();
    expect(writes.map(({ body }) => body)).toMatchObject([
      {
        type: 9,
        partnerId: 1,
        tableId: 101,
        currency: 'JPY',
        limitType: 0,
        settings: { table: { min: 200, max: 400_000 } },
      },
    ]);
  });

  it('points at a refusal on another tab, and saves despite a warning', async () => {
    const { user, writes } = show([LIMIT]);
    const form = await openEdit(user, 'Aurora');
    expect(form.field('Currency')).toBeDisabled();
    await form.tab('Max');
    await form.fill({ 'Ante max': '2001' });
    await form.tab('Chips');
    await user.click(button('Remove Chip 2'));
    await user.click(button('Add chip'));
    await user.keyboard('2,5');
    await form.save();
    expect(screen.getByRole('tab', { selected: true })).toHaveAccessibleName(/Max.*Has errors/);
    expect(form.field('Ante max')).toHaveFocus();
    expect(form.field('Ante max')).toHaveAccessibleDescription(
      'Ante max 2001 is above Table max 2000',
    );

    await form.fill({ 'Ante max': '2000' });
    expect(form.field('Ante max')).toHaveAccessibleDescription(/but the saved limit has €500/);
    await form.save();
    await saved();
    expect(writes).toHaveLength(1);
    expect(writes[0].headers.get('If-Match')).toBe('"3"');
    expect(writes[0].body.settings).toEqual({
      ...POKER,
      max: { ante: 2000, bonus: 100 },
      chips: [1, 5, 25, 100, 500, 2.5].map((value, position) => ({ position, value })),
    });
  });

  it("shows the server's error at its input, and guards the typing", async () => {
    const { user } = show([LIMIT]);
    answer('put', '/limits/7', [
      400,
      { message: 'No', errors: { 'settings.min.ante': 'Too low' } },
    ]);
    const form = await openEdit(user, 'Aurora');
    await form.fill({ 'Table max': '2500' });
    await form.save();
    await waitFor(() => expect(form.field('Ante min')).toHaveFocus());
    expect(form.field('Ante min')).toHaveAccessibleDescription('Too low');
    await user.keyboard('{Escape}');
    expect(await screen.findByRole('dialog', { name: 'Discard your changes?' })).toBeVisible();
  });

  it('locks a linked limit until its template is unselected', async () => {
    const { user, writes } = show([{ ...LIMIT, templateId: 5 }]);
    const form = await openEdit(user, 'Aurora');
    expect(form.dialog).toHaveTextContent(
      'Limits are edited in the template. Unselect template to edit limits manually',
    );
    expect(form.field('Table min')).toBeDisabled();
    await form.fill({ Template: '' });
    expect(form.field('Table min')).toBeEnabled();
    await form.save();
    await saved();
    expect(writes[0].body).toEqual(LIMIT);
  });

  it('previews the limits that a template would create', async () => {
    const { user } = show([]);
    answer('get', '/limits-templates/5', [200, { id: 5, limits: [LIMIT] }]);
    const limits = summary([group({ count: 12 })]);
    const calls = answer('post', '/limits', [200, { digest: 'd', limits }], [201, LIMIT]);
    const form = await openCreate(user);
    await form.choose('Operator', /Aurora/);
    await form.choose('Template', 'Standard');
    await screen.findByText(/It has 1 limit/);
    await form.save();
    expect(countsIn(await findPreview())).toMatchObject({ 'To create': '12' });
    await user.click(button('Apply'));
    await saved();
    const sent = { partnerId: 1, templateId: 5, limitType: 0 };
    expect(calls.map(({ url, body }) => [url.search, body])).toEqual([
      ['?dryRun=true', sent],
      ['?digest=d', sent],
    ]);
  });

  async function linkToTemplate(template, ...replies) {
    const { user, lists } = show([LIMIT]);
    answer('get', '/limits-templates/5', template);
    const calls = answer('put', '/limits/7', ...replies);
    const form = await openEdit(user, 'Aurora');
    await form.choose('Template', 'Standard');
    await waitFor(() => expect(button('Save')).toBeEnabled());
    const listed = lists.length;
    await form.save();
    return { user, calls, reloads: () => lists.length - listed };
  }

  it('previews a link to a template whose rows cannot be read', async () => {
    const limits = summary([group({ before: content(), after: content(2, { templateId: 5 }) })]);
    const { user, calls } = await linkToTemplate(
      [403],
      [200, { digest: 'd', limits }],
      [200, LIMIT],
    );
    expect(await findPreview()).toHaveTextContent('Table min 1 → 2');
    await user.click(button('Apply'));
    await saved();
    expect(calls.map(({ url, headers, body }) => [url.search, headers['if-match'], body])).toEqual([
      ['?dryRun=true', '"3"', { ...LIMIT, templateId: 5 }],
      ['?digest=d', '"3"', { ...LIMIT, templateId: 5 }],
    ]);
  });

  it('shows what changed, and reads the list again, when the preview finds a newer limit', async () => {
    answer('get', '/limits/7', [200, { ...LIMIT, version: 4, limitName: 'Salon' }]);
    const { user, reloads } = await linkToTemplate([403], STALE);
    expect((await findConflict(user)).taken()).toEqual(['Limit name—Salon']);
    await waitFor(() => expect(reloads()).toBe(1));
  });

  it('merges a save that came second amount by amount, and asks about a new template', async () => {
    const { user } = show([LIMIT]);
    const settings = { ...POKER, table: { min: 1, max: 3000 }, max: { ante: 600, bonus: 100 } };
    answer('get', '/limits/7', [200, { ...LIMIT, version: 4, templateId: 5, settings }]);
    const calls = answer('put', '/limits/7', STALE, [200, LIMIT]);
    const form = await openEdit(user, 'Aurora');
    await form.fill({ 'Table max': '4000' });
    await form.save();
    const conflict = await findConflict(user);
    expect(conflict.taken()).toEqual(['Ante max500600']);
    await conflict.keep('Table max', 'Mine');
    await conflict.keep('Template', 'Mine');
    await conflict.finish();
    await form.save();
    await saved();
    expect(calls[1]).toMatchObject({
      headers: { 'if-match': '"4"' },
      body: { templateId: null, settings: { ...settings, table: { min: 1, max: 4000 } } },
    });
  });

  it('links at once to a template whose amounts it shows', async () => {
    const { calls } = await linkToTemplate([200, { id: 5, limits: [LIMIT] }], [200, LIMIT]);
    await saved();
    expect(calls.map(({ url }) => url.search)).toEqual(['']);
  });

  it('sends another back end a template without a dry run', async () => {
    const { user } = show([], CONSOLE_ONLY);
    const calls = answer('post', '/limits', [200, {}]);
    const form = await openCreate(user);
    await form.choose('Operator', /Aurora/);
    await form.choose('Template', 'Standard');
    await waitFor(() => expect(button('Save')).toBeEnabled());
    await form.save();
    await saved();
    expect(calls.map(({ url }) => url.search)).toEqual(['']);
  });

  it("edits another back end's own tabs, and sends the rest back as it came", async () => {
    const settings = {
      bets: { '1-18': '5', zero: 0, side: true },
      tray: [{ position: 1, amount: 1, colour: 'red' }],
      note: 'kept',
    };
    const limit = { ...LIMIT, templateId: 0, foreign: 'x', settings };
    const { user, writes } = show([limit], CONSOLE_ONLY);
    const form = await openEdit(user, 'Aurora');
    expect(
      within(form.dialog)
        .getAllByRole('tab')
        .map((tab) => tab.textContent),
    ).toEqual(['Bets', 'Tray']);
    await form.tab('Tray');
    expect(within(form.dialog).queryByLabelText(/position/i)).toBeNull();
    await form.fill({ 'Tray 1 amount': '0,5' });
    await form.save();
    await saved();
    const tray = [{ position: 1, amount: 0.5, colour: 'red' }];
    expect(writes[0].body).toEqual({ ...limit, settings: { ...settings, tray } });
    expect(writes[0].headers.has('If-Match')).toBe(false);
  });

  it('asks another back end for plain defaults, and refuses a second limit in one place', async () => {
    const { user, defaults, writes } = show([LIMIT], CONSOLE_ONLY);
    const form = await openCreate(user);
    await form.save();
    expect(form.field('Operator')).toHaveAccessibleDescription('The Operator field is required');
    await form.choose('Operator', /Aurora/);
    await form.choose('Currency', 'EUR');
    await form.choose('Table ID', /Riga/);
    await screen.findByText(/already has such a limit/);
    await screen.findByRole('tab', { name: 'Table' });
    await form.save();
    expect(form.field('Currency')).toHaveFocus();
    expect({ defaults, writes }).toEqual({ defaults: ['9'], writes: [] });
  });
});
