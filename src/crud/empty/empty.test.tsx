import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { renderWithProviders } from '../../testing/providers';
import { button, catalog, renderEntity, serve } from '../testing/entityScreen';
import { EmptyNote } from './EmptyNote';
import './FirstStep';

it('says what belongs in an empty list, and starts the first record', async () => {
  serve('/proxies');
  const { user } = renderEntity('proxies');
  const note = (await screen.findByText(/^A proxy is a server/)).parentElement;
  expect(note).toHaveTextContent(/^There are no records to show/);
  expect(button('Import a file', note)).toBeVisible();
  await user.click(button('Create the first one', note));
  expect(await screen.findByText('Create proxy')).toBeVisible();
});

it('offers only the steps that the user may take', async () => {
  for (const path of ['/source-proxies', '/sources', '/sources/all']) serve(path);
  const rights = ['/source-proxies:view'];
  renderEntity('source-proxies', {
    path: '/source-proxies',
    user: { type: Role.User, allowedPages: [], rights },
  });
  const note = (await screen.findByText(/^A source proxy gives/)).parentElement;
  expect(note.querySelector('button, a')).toBeNull();
});

it('clears a filter that nothing matches, also a secret one', async () => {
  const { lists } = serve('/engine-operators');
  const { user } = renderEntity('engine-operators', { path: '/?filter={"name":"nobody"}' });
  await user.type(await screen.findByLabelText('Secret'), 'guess{Enter}');
  await expect.poll(() => lists.at(-1)).toMatchObject({ name: 'nobody', secret: 'guess' });
  await user.click(await screen.findByText('Clear the filter'));
  expect(await screen.findByText('Go to Operators')).toHaveAttribute('href', '/operators');
  expect(Object.keys(lists.at(-1)).join()).not.toMatch(/name|secret/);
  expect(screen.getByLabelText('Secret')).toHaveValue('');
});

it('has a sentence for a new entity, unless that gives its own', async () => {
  const widgets = catalog.get('widgets');
  const own = { ...widgets, list: { ...widgets.list, about: 'A widget spins.' } };
  renderWithProviders([widgets, own].map((of, at) => <EmptyNote key={at} of={of} />));
  expect(await screen.findByText('The records of Widgets appear here.')).toBeVisible();
  expect(screen.getByText('A widget spins.')).toBeVisible();
});
