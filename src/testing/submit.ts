import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect } from 'vitest';

/** Waits for a form's button to be ready, fills in fields by their labels, and clicks it. */
export async function submit(button: string, values: Record<string, string> = {}) {
  const target = await screen.findByRole('button', { name: button });
  await waitFor(() => expect(target.matches(':disabled, [aria-disabled=true]')).toBe(false));
  for (const [label, value] of Object.entries(values)) {
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  }
  fireEvent.click(target);
}
