import { expect, test } from 'vitest';
import { Role } from '../../core/access';
import { catalog } from '../testing/menuCatalog';
import { signInAs } from '../testing/signedIn';
import { createAuthProvider } from './authProvider';

test.each([
  [Role.Admin, 'edit', 'users', true],
  [Role.User, 'list', 'users', true],
  [Role.User, 'edit', 'users', false],
  [Role.User, 'delete', 'limits', true],
  [Role.User, 'list', 'limits-templates', false],
])('role %i may %s %s: %s', async (type, action, resource, allowed) => {
  signInAs({ type, allowedPages: ['/users', '/limits'] });
  expect(await createAuthProvider(catalog).canAccess({ action, resource })).toBe(allowed);
});

test.each([
  ['getAuditEntries', '/audit', {}, true],
  ['getAuditEntries', '/audit', { capabilities: [] }, false],
  ['getAuditEntries', '/audit', { type: Role.User, allowedPages: ['/users'] }, false],
  ['copyLimits', 'limits', { capabilities: [] }, true],
])(
  '%s on %s needs both the back end and the right (%j)',
  async (action, resource, user, allowed) => {
    signInAs(user);
    expect(await createAuthProvider(catalog).canAccess({ action, resource })).toBe(allowed);
  },
);
