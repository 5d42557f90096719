import type { Values } from '../../../core/values';
import { LOBBY_TYPES } from '../../../schemas/engineSettings';
import type { Feature, Routes, Work } from '../../context';
import { pageQueries } from '../../http/queries';
import { describeGet, keyOf, recordHandler } from '../../http/resourceRoutes';
import { wholeRecord } from '../../store/disclosure';
import { findByKeys, rowsOf } from '../../store/query';
import { followCopies, followOperators } from './backOperators';
import { readinessOf } from './readiness';
import { overlapJob, refuseEndedSecrets } from './secrets';
import { summaryOf } from './summary';
import { checkWallet } from './wallet';

async function addLobbyDefaults(work: Work, operators: Values[]): Promise<void> {
  const tables = await rowsOf(work, work.context.catalog.get('tables'))
    .select('tableId')
    .orderBy('tableId')
    .execute();
  // One object for all, which is then written once.
  const defaults = { orderTables: tables.map(({ tableId }) => tableId), orderGroups: LOBBY_TYPES };
  for (const operator of operators) operator.lobbyRowsDefaults = defaults;
}

async function addSuspensions(work: Work, copies: Values[]): Promise<void> {
  const ids = copies.map(({ id }) => id);
  const owners = await findByKeys(work, 'operators', ids, ['id', 'suspended']);
  for (const copy of copies) copy.suspended = owners.get(copy.id)?.suspended ?? false;
}

const jsonRoute: Routes = (api, context) => {
  const operators = context.catalog.get('operators');
  const config = { access: { pages: [operators.page] } };
  api.get(
    '/operators/json/:id',
    { config, schema: describeGet(operators) },
    recordHandler(context, operators),
  );
};

/** `answer` gets the operator with its secrets, and must pass on none. */
const aboutOne = (answer: (work: Work, operator: Values) => unknown) => ({
  async answer(work: Work, input: object) {
    const operators = work.context.catalog.get('operators');
    return answer(work, await wholeRecord(work, operators, keyOf(operators, input)));
  },
});

const viewing = pageQueries('Operators', ['/operators']);
const editing = pageQueries('Operators', ['/operators'], ['edit']);

export default {
  hooks: {
    operators: {
      twin: 'engine-operators',
      review(read, changes, alongside) {
        refuseEndedSecrets(read, changes);
        return followOperators(read, changes, alongside);
      },
      present: addLobbyDefaults,
    },
    'engine-operators': { twin: 'operators', review: followCopies, present: addSuspensions },
  },
  routes: [
    jsonRoute,
    viewing('GET /operators/:id/readiness', 'List what an operator has and lacks to go live', {
      description:
        'It answers `{ready, items, unchecked}`. The items are `wallet`, `secret`, ' +
        '`backOperator`, `limits`, `rates`, `providers` and, while there is one, ' +
        '`suspension`. `unchecked` names the checks that your rights leave out. If there are ' +
        'any and nothing else is missing, `ready` is null.',
      ...aboutOne(readinessOf),
    }),
    viewing(
      'GET /operators/:id/summary',
      'Gather what other pages hold of an operator',
      aboutOne(summaryOf),
    ),
    editing(
      'POST /operators/:id/check-wallet',
      "Test that an operator's wallet addresses can be reached. It sends no transaction",
      {
        description:
          'Each address gets one `HEAD`, without a query or a secret. It is `reached` after an ' +
          'answer, even a 401 or 405, and `doubtful` after a redirect, a 404 or a 5xx. It is ' +
          '`failed` if it is forbidden or silent, and `missing` if it is not set.',
        ...aboutOne(({ context }, operator) => checkWallet(context.settings, operator)),
      },
    ),
  ],
  job: overlapJob,
} satisfies Feature;
