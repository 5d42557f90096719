import { expect, test } from 'vitest';
import { readFolders } from '../../../domain/published/readFolders';
import { allFolders } from '../../features/files/folders';
import { readTypes } from './files';

const files = [
  { _id: 'x', name: 'b10.png', path: 'images/lobby' },
  { name: 'b9.png' },
  { name: 'c.png', path: 'https://cdn.example/c.png?v=2' },
];
const folders = [{ name: 'images', subFolders: [{ name: 'lobby', files }] }];

test.each([[folders], [{ items: folders }], [{ folders }], [{ subFolders: folders, files: [] }]])(
  "reads an existing back end's listing (%#)",
  (reply) => {
    const [, lobby] = allFolders(readFolders(reply));
    expect(lobby.path).toBe('images/lobby');
    expect(lobby.files.map(({ path }) => path)).toEqual([
      'images/lobby/b9.png',
      'images/lobby/b10.png',
      'https://cdn.example/c.png?v=2',
    ]);
  },
);

test('shows files outside every folder, and knows a reply that is no listing', () => {
  expect(readFolders({ folders, files })[0]).toMatchObject({ name: '/', files: { length: 3 } });
  expect(readFolders({ message: 'OK' })).toBeUndefined();
});

test('reads types as names or records', () => {
  expect(readTypes(['a'])).toEqual(['a']);
  expect(readTypes({ items: [{ id: 1, name: 'a' }] })).toEqual(['a']);
});
