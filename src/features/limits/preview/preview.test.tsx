import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { answer } from '../../../testing/calls';
import {
  button,
  content,
  countsIn,
  field,
  findPreview,
  group,
  renderLimits,
  serveChoices,
  summary,
} from '../bulk/testing/bulkScreen';
import { useBulkWrite } from './useBulkWrite';

function Writer({ onDone }) {
  const { start, preview } = useBulkWrite('copyLimits', {
    title: 'Preview',
    onSuccess: (answer) => onDone(answer),
  });
  return (
    <>
      <button onClick={() => start({} as never)}>Start</button>
      {preview}
    </>
  );
}

async function previewOf(...replies: Parameters<typeof answer>[2][]) {
  serveChoices();
  const calls = answer('post', '/limits/copy', ...replies);
  const onDone = vi.fn();
  const { user } = renderLimits(<Writer onDone={onDone} />);
  await user.click(await screen.findByText('Start'));
  return { user, calls, onDone, dialog: await findPreview() };
}

test('folds the groups into a line for each outcome and currency, which opens to the values', async () => {
  const raised = content(1, { limitName: 'Salon' });
  raised.settings.max = { ante: 750, bonus: 100 };
  const groups = [
    group({ before: content(1, { templateId: 5 }), after: raised }),
    group({ currency: 'JPY', count: 2, tables: [11, 12], after: content(200) }),
    group({ currency: 'JPY', after: content(400) }),
    group({ currency: 'IDR', warnings: ['Table max is €0.10'] }),
  ];
  const limits = summary(groups, { created: 1204, unlisted: 1200 });
  const { user, dialog } = await previewOf([
    200,
    { digest: 'd', limits, unchanged: 1, kept: 2, missing: 3 },
  ]);
  expect(countsIn(dialog)).toEqual({ 'To create': '1,204', 'To change': '1', 'To remove': '0' });
  expect(dialog).toHaveTextContent(
    /1 limit already holds.*2 limits hold other.*3 targets are skipped.*1 limit has a warning.*1,200 more limits/,
  );
  const lines = within(dialog).getAllByRole('button', { expanded: false });
  await waitFor(() =>
    expect(lines.map((line) => line.textContent.replace(/\s+/g, ' ').trim())).toEqual([
      'Change EUR 1 limit Beta · Card Room Ante max 500 → 750 and 2 more',
      'Create JPY 3 limits Beta · 3 tables 200 – 800,000 (€1.20 – €4,800)',
      'Create IDR 1 limit Beta · Card Room 1 – 2,000 (€0.00005 – €0.10) Table max is €0.10',
    ]),
  );

  await user.click(button('Show all values'));
  expect(dialog).toHaveTextContent('Ante max 500 → 750Name none → SalonTemplate Starter → none');
  expect(dialog).toHaveTextContent(
    '2 limits · Beta · Red Wheel, Fast Wheel Table 200 – 400,000Ante 200 – 100,000',
  );
});

test('a removal needs its count and a warning its tick, again after the data has changed', async () => {
  const removing = (count) => ({
    digest: `d${count}`,
    warnings: ['The source is removed too.'],
    limits: summary([group({ count, before: content(), after: null })]),
  });
  const { user, calls, onDone } = await previewOf(
    [200, removing(12)],
    [412, { message: 'Stale' }],
    [200, removing(13)],
    [200, { removed: 13 }],
  );
  const tick = () => user.click(field('I have read this and want to go on'));
  await user.type(screen.getByLabelText('Reason (optional)'), 'Left');
  await user.type(field('Type 12 to confirm'), '12');
  expect(button('Apply')).toBeDisabled();
  await tick();
  await user.click(button('Apply'));

  await screen.findByText(/The data changed since the preview, so nothing was saved/);
  expect(onDone).not.toHaveBeenCalled();
  expect(field('I have read this and want to go on')).not.toBeChecked();
  await tick();
  await user.type(field('Type 13 to confirm'), '12');
  expect(button('Apply')).toBeDisabled();
  await user.keyboard('{Backspace}3');
  await user.click(button('Apply'));
  await waitFor(() => expect(onDone).toHaveBeenCalledWith({ removed: 13 }));
  expect(calls.map(({ url }) => url.search)).toEqual([
    '?dryRun=true',
    '?digest=d12',
    '?dryRun=true',
    '?digest=d13',
  ]);
  expect(calls[3].headers['x-reason']).toBe('Left');
});

test('the second half of a double click does not apply the preview', async () => {
  await previewOf([200, { digest: 'd', limits: summary([group()]) }]);
  fireEvent.click(button('Apply'), { detail: 2 });
  expect(screen.queryByText('Saving…')).toBeNull();
  fireEvent.click(button('Apply'), { detail: 1 });
  expect(screen.getByText('Saving…')).toBeInTheDocument();
  await screen.findByText('Success');
});

test('a call that would change nothing cannot be applied', async () => {
  const { dialog } = await previewOf([200, { digest: 'd', kept: 4, warnings: [] }]);
  expect(dialog).toHaveTextContent(/Nothing would change.*Rewrite existing is off/);
  expect(button('Apply')).toBeDisabled();
});
