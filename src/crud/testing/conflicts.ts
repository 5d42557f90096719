import { screen, within } from '@testing-library/react';
import { button } from './entityScreen';

export const STALE: [number, object] = [412, { message: 'Stale' }];

/** Drives the dialog that a save opens when it came second. */
export async function findConflict(user) {
  const dialog = await screen.findByRole('dialog', { name: /^Someone else changed/ });
  const group = (name) => within(dialog).getByRole('radiogroup', { name });
  return {
    dialog,
    group,
    taken: () => [...dialog.querySelectorAll('tbody tr')].map((row) => row.textContent),
    keep: (name, side) =>
      user.click(within(group(name)).getByRole('radio', { name: new RegExp(`^${side}`) })),
    async finish() {
      await user.click(button('Continue editing', dialog));
      await screen.findByText(/^Their changes are now in the form/);
    },
  };
}
