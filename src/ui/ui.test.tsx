import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { renderWithProviders } from '../testing/providers';
import { ConfirmDialog } from './ConfirmDialog';
import { CopyButton } from './CopyButton';
import { toast } from '../api/toast';
import { useState } from 'react';

function Remove({ busy = false, onConfirm = () => {} }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Open</button>
      <ConfirmDialog
        danger
        open={open}
        busy={busy}
        title="Confirm remove?"
        confirmLabel="Remove"
        onConfirm={onConfirm}
        onClose={() => setOpen(false)}
      />
    </>
  );
}

test('a toast shows its text literally, once, and is announced over a dialog', async () => {
  const { user } = renderWithProviders(<Remove />);
  await user.click(await screen.findByRole('button', { name: 'Open' }));
  const text = '<b>ui.cancel</b> %{x} |||| $&';
  act(() => {
    toast.error(text);
    toast.error(text);
  });
  expect((await screen.findByRole('alert')).textContent).toBe(text);
});

test('a toast leaves after its time, unless it is sticky', () => {
  renderWithProviders(null);
  vi.useFakeTimers();
  act(() => {
    toast.info('Brief', { durationMs: 1000 });
    toast.info('Held', { sticky: true });
  });
  act(() => void vi.advanceTimersByTime(999));
  expect(screen.getAllByRole('alert')).toHaveLength(2);
  act(() => void vi.advanceTimersByTime(60_000));
  expect(screen.getByRole('alert')).toHaveTextContent('Held');
});

test('Enter cancels a dangerous question', async () => {
  const onConfirm = vi.fn();
  const { user } = renderWithProviders(<Remove onConfirm={onConfirm} />);
  await user.click(await screen.findByRole('button', { name: 'Open' }));
  await user.keyboard('{Enter}');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(onConfirm).not.toHaveBeenCalled();
});

test('a busy question cannot be answered again', async () => {
  const { user } = renderWithProviders(<Remove busy />);
  await user.click(await screen.findByRole('button', { name: 'Open' }));
  expect(screen.getByRole('button', { name: /Remove/ })).toBeDisabled();
  expect(screen.getByRole('button', { name: 'Cancel' })).toBeDisabled();
});

test.each([
  [true, 'Copied to clipboard'],
  [false, 'The browser did not allow copying'],
])('copying without the clipboard API, allowed: %s', async (allowed, message) => {
  renderWithProviders(<CopyButton text="k-17" label="Copy key" />);
  vi.spyOn(navigator, 'clipboard', 'get').mockReturnValueOnce(undefined);
  const selected = [];
  const execCommand = () => {
    selected.push(document.querySelector('textarea').value);
    return allowed;
  };
  Object.assign(document, { execCommand });
  fireEvent.click(await screen.findByRole('button', { name: 'Copy key' }));
  expect(await screen.findByText(message)).toBeVisible();
  expect(selected).toEqual(['k-17']);
});
