import type { FastifyRequest } from 'fastify';
import { canOpen } from '../../../core/access';
import { KINDS, type Column, type GrantKind } from '../../../domain/grants/columns';
import chipsPage from '../../../resources/upload-free-chips.page';
import { actorOf } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { Refusal } from '../../refusal';

const TAG = 'Free spins and chips';

export const routeOf = (kind: GrantKind) => pageRoutes(TAG, [KINDS[kind].page]);

/** For a route that serves every kind. It must call `needPage` once it knows which. */
export const sharedRoute = pageRoutes(
  TAG,
  Object.values(KINDS).map(({ page }) => page),
);

export const isLeftOut = (kind: GrantKind): boolean => kind === 'chips' && chipsPage.off === true;

export function needPage(request: FastifyRequest, kind: GrantKind): void {
  if (isLeftOut(kind)) throw new Refusal(404, 'This build has no free chips');
  if (!canOpen(actorOf(request), KINDS[kind].page))
    throw new Refusal(403, 'You have no access to this page');
}

const TYPES: Partial<Record<Column['type'], object>> = {
  operator: { type: 'integer' },
  whole: { type: 'integer' },
  money: { type: 'number' },
  ids: { type: 'array', items: { type: 'string' } },
  spinType: { enum: ['regular', 'variable'] },
};

export const ID_IS_EXACT = {
  idIsExact: {
    type: 'boolean',
    description: 'Confirms an id that a spreadsheet may have changed.',
  },
};

export const describeColumns = (columns: readonly Column[], more = {}) => ({
  type: 'object',
  properties: {
    ...Object.fromEntries(
      columns.map(({ name, label, type }) => [
        name,
        { title: label, ...(TYPES[type] ?? { type: 'string' }) },
      ]),
    ),
    ...more,
  },
  required: columns
    .filter(({ when, type }) => !when && type !== 'spinType')
    .map(({ name }) => name),
});
