import { canOpen, type AccessVerb } from '../../../core/access';
import {
  GRANT_PAGES,
  KINDS,
  namesOperator,
  SPIN_VALUE,
  type Column,
  type GrantKind,
} from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import chipsPage from '../../../resources/upload-free-chips.page';
import type { Actor } from '../../context';
import { needAccess } from '../../engine/operation';
import { pageOperations } from '../../http/openapi';
import { pageQueries } from '../../http/queries';
import { Refusal } from '../../refusal';

export const TAG = 'Free spins and chips';

export const queryFor = (kind: GrantKind) => pageQueries(TAG, [KINDS[kind].page]);

export const operationOf = (kind: GrantKind, verb: AccessVerb) =>
  pageOperations(TAG, [KINDS[kind].page], [verb]);

/** For what serves every kind. It must call `needPage` once it knows which. */
export const [sharedQuery, sharedOperation] = [
  pageQueries(TAG, GRANT_PAGES),
  pageOperations(TAG, GRANT_PAGES),
];

export const isLeftOut = (kind: GrantKind): boolean => kind === 'chips' && chipsPage.off === true;

export const mayViewKind = (actor: Actor, kind: GrantKind) =>
  !isLeftOut(kind) && canOpen(actor, KINDS[kind].page);

export function needPage(actor: Actor, kind: GrantKind, verb: AccessVerb = 'view'): void {
  if (isLeftOut(kind)) throw new Refusal(404, grantFault('grant.noChips'));
  needAccess(actor, { pages: [KINDS[kind].page] }, verb);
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

const UNLESS_CHARGED = { description: 'Needed unless `?campaign=` names the operator.' };

export const describeColumns = (columns: readonly Column[], more = {}) => ({
  type: 'object',
  properties: {
    ...Object.fromEntries(
      [...columns, SPIN_VALUE].map((column) => [
        column.name,
        {
          title: column.label,
          ...(TYPES[column.type] ?? { type: 'string' }),
          ...(namesOperator(column) && UNLESS_CHARGED),
        },
      ]),
    ),
    ...more,
  },
  required: columns
    .filter((column) => !column.when && column.type !== 'spinType' && !namesOperator(column))
    .map(({ name }) => name),
});
