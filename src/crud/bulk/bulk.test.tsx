import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { describe, expect, it, vi } from 'vitest';
import { Role } from '../../../core/access';
import { saveFile } from '../../api/download';
import { api, server } from '../../testing/server';
import { button, renderEntity, saved, serve } from '../testing/entityScreen';
// Compiled now, so that no test waits for what is lazy.
import './EditDialog';
import './ImportDialog';
import './RemoveDialog';
import './SelectionBar';

vi.mock('../../api/download');

const WIDGETS = Array.from({ length: 12 }, (_, at) => ({
  id: at + 1,
  code: `W${at + 1}`,
  name: `Widget ${at + 1}`,
}));

/** Answers a dry run with `plan`, or with a refusal. Gives what was sent. */
function answer(path, plan, status = 200) {
  const sent = [];
  server.use(
    http.post(api(path), async ({ request }) => {
      sent.push({ query: new URL(request.url).search, text: await request.text() });
      const preview = { created: 0, updated: 0, removed: 0, items: [], digest: 'd', ...plan };
      return HttpResponse.json(preview, { status });
    }),
  );
  return sent;
}

function open(options = {}, rows = WIDGETS) {
  const calls = serve('/widgets', rows);
  const view = renderEntity('widgets', options);
  const choose = async (label, name) => {
    await view.user.click(await screen.findByLabelText(label));
    await view.user.click(await screen.findByRole('option', { name }));
  };
  const tick = async (name) => view.user.click(await screen.findByLabelText(`Select ${name}`));
  return { ...view, calls, choose, tick };
}

const bar = () => screen.findByRole('region', { name: 'Selected rows' });
const click = async (user, name) => user.click(await screen.findByRole('button', { name }));

describe('ticked rows', () => {
  it('sets and clears the chosen fields, on any page, and then drops the ticks', async () => {
    const { user, choose, tick } = open();
    const sent = answer('/widgets/bulk', { updated: 1, unchanged: 1 });
    await tick('Widget 2');
    await user.click(screen.getByLabelText('Next page'));
    await tick('Widget 11');
    await user.click(button('Edit', await bar()));
    for (const name of ['Rate', 'Note', 'Active']) await choose('Add a field to change', name);
    await user.type(screen.getByRole('textbox', { name: 'Rate' }), 'x{Enter}');
    expect(await screen.findByText('The Rate field must be a number')).toBeVisible();
    await user.keyboard('{Backspace}2,5{Enter}');
    expect(await screen.findByText('1 record stays as it is.')).toBeVisible();
    await click(user, 'Apply');
    await saved();
    expect(sent.map(({ query }) => query)).toEqual(['?dryRun=true', '?digest=d']);
    const set = { rate: 2.5, note: null, active: false };
    expect(JSON.parse(sent[1].text)).toEqual({ keys: ['W2', 'W11'], set });
    expect(screen.getByLabelText('Select Widget 11')).not.toBeChecked();
  });

  const FILTERED = '/?filter={"name":"Wid","search":""}';

  it.each([
    [FILTERED, 'Select all 12 that match', { name: 'Wid' }],
    ['/', 'Select all 12', {}],
  ])('takes all of %s, less those that are unticked again', async (path, name, filter) => {
    const { user, tick, calls } = open({ path });
    const sent = answer('/widgets/bulk', { removed: 11 });
    await tick('Widget 1');
    await user.click(button(name, await bar()));
    await within(await bar()).findByText('12 selected');
    expect(calls.lists.at(-1)).toMatchObject({ ...filter, view: 'select' });
    await tick('Widget 1');
    await user.click(button('Remove', await bar()));
    expect(await screen.findByLabelText('Type 11 to confirm')).toBeVisible();
    const keys = WIDGETS.slice(1).map(({ code }) => code);
    expect(JSON.parse(sent[0].text)).toEqual({ keys, remove: true });
  });

  it('sends the filter in place of too many keys', async () => {
    const many = Array.from({ length: 10_001 }, (_, at) => WIDGETS[at] ?? WIDGETS[0]);
    const { user, tick } = open({ path: FILTERED }, many);
    const sent = answer('/widgets/bulk', { removed: 10_001 });
    await tick('Widget 1');
    await user.click(button('Select all 10,001 that match', await bar()));
    expect(screen.getByLabelText('Select Widget 2')).toBeDisabled();
    await user.click(button('Remove', await bar()));
    await screen.findByLabelText(/^Type .* to confirm/);
    expect(JSON.parse(sent[0].text)).toEqual({ filter: { name: 'Wid' }, remove: true });
  });

  it('exports them, and drops them with the filter', async () => {
    const { user, tick } = open({
      user: { type: Role.User, allowedPages: [], rights: ['/widgets:view', '/widgets:export'] },
    });
    server.use(http.post(api('/audit/exports'), () => HttpResponse.json({})));
    await tick('Widget 3');
    expect(within(await bar()).queryByText(/Edit|Remove/)).toBeNull();
    expect(screen.queryByText('Import')).toBeNull();
    await user.click(button('Export CSV', await bar()));
    await screen.findByText('Rows exported: 1');
    expect(await vi.mocked(saveFile).mock.lastCall[1].text()).toMatch(/\r\nW3;Widget 3;;\r\n$/);
    await user.type(screen.getByRole('textbox', { name: 'Name' }), 'W{Enter}');
    await waitFor(() => expect(screen.getByLabelText('Select Widget 3')).not.toBeChecked());
  });

  it('offers neither ticks nor an import before an existing back end', async () => {
    open({ user: { capabilities: [] } });
    await screen.findByText('Widget 1');
    expect(screen.queryByLabelText(/^Select /)).toBeNull();
    expect(screen.queryByText('Import')).toBeNull();
  });
});

it('asks what unknown columns are, lists bad rows, and previews the import', async () => {
  const { user, choose } = open();
  const errors = { 'line 2': 'Column "Title": too short' };
  const sent = answer('/widgets/import', { message: 'Nothing was imported', errors }, 400);
  await click(user, 'Import');
  const file = new File(['CODE;Rate;Title;Colour\nW1;1;a;red'], 'widgets.csv');
  await user.upload(await screen.findByLabelText(/^Choose a/), file);
  await choose('Title', /^Name/);
  expect(button('Preview')).toBeDisabled();
  await choose('Colour', /^Leave out/);
  expect(screen.queryByText(/were not recognized/)).toBeNull();
  await click(user, 'Preview');
  expect(await screen.findByRole('row', { name: `2 ${errors['line 2']}` })).toBeVisible();
  expect(sent[0].text).toContain('{"CODE":"code","Rate":"rate","Title":"name","Colour":null}');

  answer('/widgets/import', { updated: 1, unusedColumns: ['Colour'] });
  await click(user, 'Preview');
  expect(await screen.findByText('These columns are not used: Colour')).toBeVisible();
  await click(user, 'Apply');
  expect(await screen.findByText('Import completed')).toBeVisible();
});
