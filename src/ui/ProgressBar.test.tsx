import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ProgressBar } from './ProgressBar';

test('starts afresh at its first share, and moves on from there', () => {
  const { rerender } = render(<ProgressBar label="Sending" />);
  const busy = screen.getByLabelText('Sending');
  expect(busy).not.toHaveAttribute('aria-valuenow');

  rerender(<ProgressBar label="Sending" share={0} />);
  const measured = screen.getByLabelText('Sending');
  expect(measured).not.toBe(busy);
  expect(measured).toHaveAttribute('aria-valuenow', '0');

  rerender(<ProgressBar label="Sending" share={0.25} />);
  expect(measured).toHaveAttribute('aria-valuenow', '25');
});
