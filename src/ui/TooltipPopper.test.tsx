import Edit from '@mui/icons-material/EditOutlined';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { renderWithProviders } from '../testing/providers';
import { IconAction } from './IconAction';
import { Modal } from './LargeDialog';

const ON_IT = { clientX: 120, clientY: 120 };
const closed = () => waitFor(() => expect(screen.queryByRole('tooltip')).toBeNull());

async function hover() {
  const onClose = vi.fn<() => void>();
  const { user } = renderWithProviders(
    <Modal title="Row" width={400} onClose={onClose}>
      <IconAction label="Edit" icon={Edit} />
    </Modal>,
  );
  const button = screen.getByRole('button', { name: 'Edit' });
  await user.hover(button);
  const tooltip = await screen.findByRole('tooltip');
  tooltip.getBoundingClientRect = () => new DOMRect(100, 100, 60, 40);
  return { user, button, tooltip, onClose };
}

test.each([
  ['leaves it', () => fireEvent.mouseMove(document.body, { clientX: 300, clientY: 120 })],
  ['clicks what lies under it', () => fireEvent.mouseDown(document.body, ON_IT)],
])('a tooltip stays under the pointer until that %s', async (_, end) => {
  const { button, tooltip } = await hover();
  vi.useFakeTimers();
  fireEvent.mouseLeave(button);
  fireEvent.mouseMove(document.body, ON_IT);
  // Once to close it, if it were to close, and once to fade out.
  act(() => void vi.advanceTimersByTime(1000));
  act(() => void vi.advanceTimersByTime(1000));
  vi.useRealTimers();
  expect(tooltip).toBeInTheDocument();
  end();
  await closed();
});

test('Escape dismisses a tooltip first, and then its dialog', async () => {
  const { user, onClose } = await hover();
  await user.keyboard('{Escape}');
  await closed();
  expect(onClose).not.toHaveBeenCalled();
  await user.keyboard('{Escape}');
  expect(onClose).toHaveBeenCalledOnce();
});
