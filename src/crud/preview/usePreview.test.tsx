import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import type { Method } from '../../api/dataProvider';
import { renderWithProviders } from '../../testing/providers';
import { PreviewDialog } from './PreviewDialog';
import { usePreview } from './usePreview';

test('of two dry runs in one dialog, only the later shows and is applied', async () => {
  const replies = new Map();
  const applied: unknown[] = [];
  const send = async (name: string, { dryRun, digest }) =>
    dryRun ? new Promise((reply) => replies.set(name, reply)) : applied.push([name, digest]);
  function Dialog() {
    const flow = usePreview(send as Method<string>, { inDialog: true, first: 'slow' });
    return (
      <PreviewDialog lenient flow={flow} title="Import">
        <button onClick={() => flow.start('quick')}>Choose another</button>
      </PreviewDialog>
    );
  }
  const { user } = renderWithProviders(<Dialog />);
  await user.click(await screen.findByText('Choose another'));
  for (const name of ['quick', 'slow'])
    await act(async () => replies.get(name)({ updated: 1, digest: name, warnings: [name] }));
  expect(screen.getByRole('alert')).toHaveTextContent('quick');

  await user.click(screen.getByText('Apply'));
  await screen.findByText('Success');
  expect(applied).toEqual([['quick', 'quick']]);
});
