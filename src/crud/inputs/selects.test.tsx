import { screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { findField } from '../../../core/fields';
import TreeInput from '../../../core/fields/choice/TreeInput';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { EntityContext } from '../entity';
import { Value } from '../list/Value';
import { catalog, serve, serveOptions } from '../testing/entityScreen';
import { MultiSelect, OptionSelect, RecordSelect } from './OptionSelect';

const options = [1, 2, 3].map((value) => ({ value, label: `Table ${value}` }));

test.each([
  ['one value', OptionSelect],
  ['many values', MultiSelect],
])('a select of %s says when it lists only some options', async (_, Select) => {
  const shared = { options, value: [], onChange: () => {}, hint: 'Choose' };
  renderWithProviders(
    <>
      <Select {...shared} label="Cut" maxShown={2} />
      <Select {...shared} label="Whole" maxShown={3} />
    </>,
  );
  const select = (name) => screen.findByRole('combobox', { name });
  expect(await select('Cut')).toHaveAccessibleDescription('Type to search all 3');
  expect(await select('Whole')).toHaveAccessibleDescription('Choose');
});

test.each([
  ['lukasz\u200b', ['Łukasz']],
  ['иод', ['Диод']],
  ['か', ['カサ']],
])('typing %s into a select searches as the server does', async (typed, expected) => {
  const names = ['Łukasz', 'Диод', 'Йод', 'カサ', 'がいこく'].map((label) => ({
    value: label,
    label,
  }));
  const { user } = renderWithProviders(
    <OptionSelect options={names} value={null} onChange={() => {}} label="Name" />,
  );
  await user.click(await screen.findByRole('combobox'));
  await user.paste(typed);
  expect(screen.getAllByRole('option').map((each) => each.textContent.trim())).toEqual(expected);
});

const TABLES = Array.from({ length: 300 }, (_, id) => ({
  id,
  tableId: id + 1,
  name: `Room ${id + 1}`,
}));

const serveTables = () => serveOptions('tables', TABLES);

const widgets = catalog.get('widgets');
const inWidgets = (children) => (
  <EntityContext value={{ resource: widgets, catalog, slots: {} }}>{children}</EntityContext>
);

test.each([
  [
    'the bundled server',
    {},
    [
      'view=select&limit=200&orderBy=name',
      'view=select&ids[]=202&ids[]=203&ids[]=201&limit=200',
      'view=select&q=299&limit=200&orderBy=name',
    ],
  ],
  ['an existing back end', { capabilities: [] }, ['limit=200&offset=0', 'limit=200&offset=200']],
])('cells and a select reach every record of %s', async (_, signedIn, expected) => {
  const queries = serveTables();
  const field = findField(widgets.fields, 'tableId');
  const { user } = renderWithProviders(
    inWidgets(
      <>
        {[1, 202, 203].map((key) => (
          <Value key={key} field={field} value={key} />
        ))}
        <RecordSelect
          resource={catalog.get('tables')}
          label="Table"
          value={201}
          onChange={() => {}}
        />
      </>,
    ),
    { user: signedIn },
  );
  for (const name of ['Room 1', 'Room 202', 'Room 203']) await screen.findByText(name);
  await user.tripleClick(await screen.findByDisplayValue('Room 201'));
  await user.paste('299');
  await screen.findByRole('option', { name: /Room 299/ });
  expect(queries).toEqual(expected);
});

test('an amount shows with the digits of its currency', async () => {
  serve('/currencies', [{ id: 1, code: 'KWD', fractionDigits: 3 }]);
  const field = findField(widgets.fields, 'stake');
  renderWithProviders(
    inWidgets(<Value field={field} value={1250.5} record={{ currency: 'KWD' }} />),
  );
  expect(await screen.findByText('1,250.500 KWD')).toBeVisible();
});

test('a long tree loads only the names that show, and ticks whole branches all the same', async () => {
  const queries = serveTables();
  serve('/game-types', [{ id: 1, name: 'Roulette' }]);
  const keys = TABLES.map(({ tableId }) => tableId);
  answer('get', '/tables/groups', [200, [{ group: 1, keys }]]);
  const field = findField(catalog.get('users').fields, 'tables');
  function Tree() {
    const [value, onChange] = useState([290]);
    return <TreeInput {...{ field, value, onChange }} label="Tables" />;
  }
  const { user } = renderWithProviders(inWidgets(<Tree />));
  const tick = async (text) =>
    user.click((await screen.findByText(text)).closest('li').querySelector('input'));

  await user.click(await screen.findByText('Roulette · 1 of 300'));
  await screen.findByText(/^Room 290/);
  expect(screen.getAllByRole('treeitem')).toHaveLength(52);
  await tick(/^Roulette/);
  await screen.findByText('300 selected');
  await tick('250 more. Search to see them');
  await screen.findByText('50 selected');
  await user.type(screen.getByLabelText('Find'), '299');
  await user.click(await screen.findByText(/^Room 299/));
  await screen.findByText('51 selected');
  expect(queries.filter((query) => !query.includes('limit=200'))).toEqual([]);
});
