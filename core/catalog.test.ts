import { Type } from 'typebox';
import { expect, test } from 'vitest';
import { createCatalog } from './catalog';
import { defineResource } from './resource';
import { Id } from './schema';

const declare = (name, { properties, ...settings } = {}) =>
  defineResource({
    name,
    schema: Type.Object({
      id: Id,
      title: Type.String(),
      link: Type.Optional(Type.Integer()),
      body: Type.Optional(Type.Unknown()),
      ...properties,
    }),
    list: { columns: ['title'] },
    ...settings,
  });

const list = (settings) => ({ list: { columns: ['title'], ...settings } });
const field = (name, options) => ({ fields: { [name]: options } });

test.each([
  [list({ columns: ['titel'] }), 'the schema has no field "titel"'],
  [list({ sortable: ['body'] }), '"body" cannot be sorted by'],
  [list({ filters: ['body'] }), '"body" cannot be filtered by'],
  [list({ filters: [{ name: 'limit', field: 'title' }] }), '"limit" is reserved'],
  [list({ filters: [{ name: 'q', field: 'title' }] }), '"q" is reserved'],
  [list({ filters: [{ name: 'min', field: 'title', range: 'start' }] }), 'the range "min" needs'],
  [{ unique: ['title'] }, '"unique" needs two or more'],
  [{ unique: ['title', 'body'] }, '"unique" needs two or more'],
  [field('link', { currency: 'title' }), 'can be money only as a top-level number'],
  [{ actions: { pin: { label: 'Pin' } } }, 'the action "pin" needs either "change" or "route"'],
  [{ actions: { pin: { label: 'Pin', route: 'POST /pin' } } }, 'just the parameter :id'],
  [{ actions: { update: { label: 'Pin', change: () => ({}) } } }, 'a name that is reserved'],
  [field('titel', {}), '"fields" names "titel"'],
  [field('link', { reference: 'nothing' }), 'refers to "nothing", which is not a resource'],
  [field('title', { reference: 'books' }), 'must have the type of books.id'],
  [field('title', { from: 'link.title' }), 'not a plain field behind a reference'],
  [field('body', { inverseOf: 'books.link' }), 'does not refer to notes'],
  [field('body', { unique: true }), 'can be unique only'],
  [field('link', { editor: 'tree' }), 'can be a tree only'],
  [field('link', { shownWhen: { kind: [1] } }), 'is shown by "kind"'],
  [{ ...field('title', { secret: true }), select: { label: 'title' } }, 'cannot show a secret'],
  [{ palette: ['title'] }, 'the palette names "title", which is not a filter'],
  [
    {
      ...field('title', { secret: true }),
      ...list({ filters: ['title'] }),
      menu: { label: 'Notes', group: 'system' },
      palette: ['title'],
    },
    'that is no secret',
  ],
  [{ properties: { version: Type.Integer() } }, '"version" is reserved'],
  [{ properties: { title_folded: Type.String() } }, 'letters and digits only'],
  [{ properties: { id: Type.String() } }, '"id" must be an integer'],
  [{ key: 'link' }, 'must be a required integer or text'],
  [{ menu: { label: 'Notes', group: 'other' } }, 'the menu group must be one of'],
  [{ wire: { path: '/books' } }, 'another resource already answers at /books'],
])('mistake %#, named with its file', (settings, mistake) => {
  const load = () =>
    createCatalog({
      './notes.resource.ts': declare('notes', settings),
      './books.resource.ts': declare('books'),
    });
  expect(load).toThrow(/^notes\.resource\.ts: /);
  expect(load).toThrow(mistake);
});

test.each([
  [undefined, 'export defineResource'],
  [declare('books'), '"books" is declared twice'],
  [declare('login'), 'the name "login" is reserved'],
  [declare('My_Notes'), 'the name "My_Notes"'],
])('bad export %#, named with its file', (resource, mistake) => {
  expect(() => createCatalog({ 'a.ts': declare('books'), 'b.ts': resource })).toThrow(
    `b.ts: ${mistake}`,
  );
});

test('pages come in menu order, and a page includes what its selects show', () => {
  const catalog = createCatalog({
    a: declare('notes', {
      ...field('link', { reference: 'books' }),
      menu: { label: 'A', group: 'system' },
    }),
    b: declare('books', {
      ...field('link', { reference: 'shelves' }),
      select: { label: 'title', groupBy: 'link' },
      menu: { label: 'B', group: 'studio' },
    }),
    c: declare('shelves'),
  });
  expect(catalog.pages.map(({ path }) => path)).toEqual(['/books', '/notes']);
  expect(catalog.pagesSelecting('notes')).toEqual(['/notes']);
  expect(catalog.pagesSelecting('books')).toEqual(['/books', '/notes']);
  // Only a tree shows the names of the groups.
  expect(catalog.pagesSelecting('shelves')).toEqual(['/shelves', '/books']);
});
