import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { catalog } from '../../../resources/catalog';
import { createDataProvider } from '../../api/dataProvider';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import LocalizationPage from './page';

const TERM = { id: 1, version: 2, key: 'bet', texts: {} };

test("a term's row edits it, asks before typing is lost, and removes it", async () => {
  answer('get', '/localization/languages', [200, { items: [] }]);
  answer('get', '/localization/groups', [200, { items: [] }]);
  answer('get', '/localization/terms', [200, { items: [TERM], pagination: { totalCount: 1 } }]);
  const saves = answer('put', '/localization/terms/1', [200, TERM]);
  const removals = answer('delete', '/localization/terms/1', [200, {}]);
  const dataProvider = createDataProvider(catalog);
  const { user } = renderWithProviders(<LocalizationPage />, { dataProvider });

  await user.click(await screen.findByLabelText('Edit'));
  await user.type(await screen.findByLabelText('Key'), 's{Escape}');
  const question = (await screen.findByText('Discard your changes?')).parentElement!;
  await user.click(within(question).getByText('Cancel'));
  await user.click(screen.getByText('Save'));
  await screen.findByText('Success');
  expect(saves[0].body).toEqual({ key: 'bets', group: '' });

  expect(screen.queryByLabelText('Duplicate')).toBeNull();
  await user.click(screen.getByLabelText('Remove'));
  await screen.findByText('bet is removed in every language.');
  await user.click(screen.getByText('Remove', { selector: 'button' }));
  await waitFor(() => expect(removals).toHaveLength(1));
});
