import { Type } from 'typebox';
import { createCatalog } from '../../core/catalog';
import type { MenuGroup, Page } from '../../core/pages';
import { defineResource } from '../../core/resource';
import { Id } from '../../core/schema';

const PAGES: [string, string, MenuGroup][] = [
  ['table-operations', 'Table Operations', 'tables'],
  ['limits', 'Limits', 'limits'],
  ['limits-templates', 'Limits Templates', 'limits'],
  ['table-limits', 'Table Limits', 'limits'],
  ['sources', 'Sources', 'studio'],
  ['admin-chat', 'Admin Chat', 'support'],
  ['users', 'Users', 'system'],
];

/** Stands in for the real catalog in the shell's tests, which a new entity must not change. */
export const menuCatalogWith = (bespoke: Page[]) =>
  createCatalog(
    Object.fromEntries(
      PAGES.map(([name, label, group]) => [
        name,
        defineResource({
          name,
          menu: { label, group },
          adminWrites: name === 'users',
          schema: Type.Object({ id: Id }),
          list: { columns: ['id'] },
        }),
      ]),
    ),
    bespoke,
  );

export const catalog = menuCatalogWith([]);
