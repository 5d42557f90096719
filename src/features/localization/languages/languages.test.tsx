import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import { LanguagesDialog } from './LanguagesDialog';

test('renames and deletes a language at its version, with no idempotency key', async () => {
  const spanish = {
    id: 2,
    version: 4,
    code: 'es',
    name: 'Spanis',
    translated: 1,
    terms: 2,
    helpTexts: 0,
  };
  answer('get', '/localization/languages', [200, { items: [spanish] }]);
  const saves = answer('put', '/localization/languages/2', [200, spanish]);
  const removals = answer('delete', '/localization/languages/2', [200, {}]);
  const { user } = renderWithProviders(<LanguagesDialog onClose={() => undefined} />);
  await user.type(await screen.findByDisplayValue('Spanis'), 'h{Enter}');
  await screen.findByText('Success');
  await user.click(screen.getByLabelText('Delete'));
  await user.click(await screen.findByText('Delete', { selector: '[role=alertdialog] button' }));
  await waitFor(() => expect(removals).toHaveLength(1));

  expect(saves[0].body).toEqual({ name: 'Spanish', code: 'es' });
  expect(removals[0].url.search).toBe('?withTexts=true');
  for (const { headers } of [...saves, ...removals])
    expect([headers['if-match'], headers['idempotency-key']]).toEqual(['"4"', undefined]);
});
