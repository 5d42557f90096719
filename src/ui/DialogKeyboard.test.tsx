import { act, fireEvent, screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, it, vi } from 'vitest';
import { renderWithProviders } from '../testing/providers';
import { ConfirmDialog } from './ConfirmDialog';

it('presses no button with Ctrl+Enter that is disabled or destroys, nor during a composition', async () => {
  const onConfirm = vi.fn();
  const Asking = () => {
    const [text, setText] = useState('');
    const input = <input aria-label="Word" onChange={({ target }) => setText(target.value)} />;
    const state = { disabled: text === 'no', danger: text === 'danger' };
    return (
      <ConfirmDialog
        open
        title="Go?"
        confirmLabel="Go"
        {...{ ...state, input, onConfirm }}
        onClose={vi.fn()}
      />
    );
  };
  renderWithProviders(<Asking />);
  const input = await screen.findByLabelText('Word');
  vi.useFakeTimers();
  function press(value, event = {}) {
    if (value) fireEvent.input(input, { target: { value } });
    fireEvent.keyDown(input, { key: 'Enter', metaKey: true, ...event });
    act(() => void vi.advanceTimersByTime(1));
  }
  press('no');
  press('danger');
  press('yes', { isComposing: true });
  press('yes', { keyCode: 229 });
  press('yes', { repeat: true });
  expect(onConfirm).not.toHaveBeenCalled();
  press('yes');
  press(undefined);
  expect(onConfirm).toHaveBeenCalledOnce();
});
