import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { openEdit, renderEntity, saved, serve } from '../../crud/testing/entityScreen';
import slots from './slots';

it("keeps a table's own times when Active Mod is unticked and ticked again", async () => {
  const options = { isCroupierTable: true, timer: 35, cancelDelay: 9 };
  const calls = serve('/tables', [{ id: 1, tableId: 101, name: 'Riga', gameType: 4, options }]);
  for (const path of ['/game-types', '/sources']) serve(path);
  const { user } = renderEntity('tables', { slots: { inputs: slots.inputs } });
  const form = await openEdit(user, 'Riga');
  const box = await screen.findByLabelText('Active Mod for Roulette');
  await user.click(box);
  expect(box).not.toBeChecked();
  await user.click(box);
  await form.save();
  await saved();
  expect(calls.writes[0].body).toContain(JSON.stringify(options));
});
