import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { findConflict, STALE } from '../../crud/testing/conflicts';
import {
  button,
  openCreate,
  openEdit,
  renderEntity,
  rowOf,
  saved,
  serve,
} from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import { CONSOLE_ONLY, POKER, serveSelects } from '../limits/editor/testing/backEnd';
import slots from './slots';

const ROW = { tableId: 101, currency: 'EUR', type: 9, settings: POKER };
const STANDARD = { id: 5, version: 2, name: 'Standard', limitsCount: 1, limits: [ROW] };

function show(template: object, options = {}) {
  serveSelects();
  const calls = serve('/limits-templates', [template]);
  return { ...calls, ...renderEntity('limits-templates', { slots, ...options }) };
}

const optionTexts = () => screen.getAllByRole('option').map((each) => each.textContent);

describe('limits templates', () => {
  it('offers each currency once for a table, and remembers edited settings', async () => {
    const { user, writes } = show(STANDARD);
    const form = await openCreate(user);
    await form.fill({ Name: ' High ' });
    await user.click(button('Add limit'));
    expect(form.field('Currency')).toBeDisabled();
    await form.choose('Table', /Riga/);
    await form.choose('Currency', 'EUR');
    await screen.findByRole('tab', { name: 'Table' });
    await form.fill({ 'Table max': '2500' });
    await form.fill({ 'Game Type': '' });
    expect(form.field('Currency')).toHaveValue('');
    await form.choose('Game Type', 'Poker');
    await form.choose('Currency', 'EUR');
    expect(form.field('Table max')).toHaveValue('2500');

    await user.click(button('Add limit'));
    await form.choose('Table', /Riga/);
    await user.click(form.field('Currency'));
    expect(optionTexts()).toEqual(['JPY']);
    await user.click(screen.getByRole('option'));
    await screen.findByRole('tab', { name: 'Table' });
    await user.click(button('Save Template'));
    await saved();
    expect(writes[0].body).toMatchObject({
      name: 'High',
      limits: [
        { ...ROW, settings: { table: { min: 1, max: 2500 } } },
        { ...ROW, currency: 'JPY', settings: { table: { min: 200, max: 400_000 } } },
      ],
    });
  });

  it('merges with a save that came first, wherever its rows now stand', async () => {
    const { user } = show(STANDARD);
    const added = { ...ROW, tableId: 102 };
    const raised = { ...ROW, settings: { ...POKER, max: { ante: 600, bonus: 100 } } };
    answer('get', '/limits-templates/5', [
      200,
      { ...STANDARD, version: 3, limits: [added, raised] },
    ]);
    const calls = answer(
      'put',
      '/limits-templates/5',
      STALE,
      [200, { digest: 'd' }],
      [200, STANDARD],
    );
    const form = await openEdit(user, 'Standard');
    await form.fill({ 'Table max': '2500' });
    await user.click(button('Add a reason'));
    await user.paste('Busy');
    await user.click(button('Save Template'));
    const conflict = await findConflict(user);
    expect(conflict.taken()).toEqual([
      'Table 102 EURNot in the templateIn the template, with new amounts',
      'Table 101 EUR › Ante max500600',
    ]);
    await conflict.finish();
    await user.click(button('Save Template'));
    await saved();
    expect(calls[2]).toMatchObject({
      headers: { 'if-match': '"3"', 'x-reason': 'Busy' },
      body: { limits: [added, { settings: { ...raised.settings, table: { min: 1, max: 2500 } } }] },
    });
  });

  it('opens the one of 500 rows that the server refuses in its dry run', async () => {
    const limits = Array.from({ length: 500 }, (_, index) => ({ ...ROW, tableId: 1000 + index }));
    const { user } = show({ ...STANDARD, limits });
    const errors = { 'limits.433.settings.max.bonus': 'Too high' };
    const calls = answer('put', '/limits-templates/5', [400, { message: 'No', errors }]);
    const form = await openEdit(user, 'Standard');
    expect(form.field('Name')).toBeDisabled();
    await user.click(screen.getByText('Save Template'));
    await waitFor(() => expect(form.field('Bonus max')).toHaveFocus());
    expect(form.field('Bonus max')).toHaveAccessibleDescription('Too high');
    expect(form.dialog.querySelector('li [aria-current=true]')).toHaveTextContent('1433');
    expect(calls).toMatchObject([{ headers: { 'if-match': '"2"' }, body: { limits } }]);
    expect(calls[0].url.search).toBe('?dryRun=true');
  });

  it("copies a template with all that another back end's rows hold", async () => {
    const limits = [{ ...ROW, foreign: 1 }];
    const { user, writes } = show({ ...STANDARD, limits }, CONSOLE_ONLY);
    await user.click(await within(await rowOf('Standard')).findByRole('button', { name: 'Copy' }));
    await user.click(
      button('Save Template', await screen.findByRole('dialog', { name: 'Create template' })),
    );
    await saved();
    expect(writes).toMatchObject([
      { call: 'POST /api/v1/limits-templates', body: { name: 'Standard (copy)', limits } },
    ]);
  });

  it.each([
    { limits: undefined },
    { limits: [] },
    { limits: [7], limitsCount: undefined },
    { limitsCount: 2 },
  ])('does not edit a template whose rows the back end withholds: %j', async (listed) => {
    const { user } = show({ ...STANDARD, ...listed }, CONSOLE_ONLY);
    await openEdit(user, 'Standard');
    expect(await screen.findByText(/did not send this template's limits/)).toBeVisible();
    expect(screen.queryByText('Save Template')).toBeNull();
  });
});
