import { Type } from 'typebox';
import type { Catalog } from '../../../core/catalog';
import { warned, type Fault } from '../../../core/faults/fault';
import { findField } from '../../../core/fields';
import type { Resource } from '../../../core/resource';
import { Text } from '../../../core/schema';
import { asText, fold, isObject, pick, type Values } from '../../../core/values';
import { ADDRESS_FIELDS, WALLET_FIELDS } from '../../../domain/operators';
import { ENGINE_SETTINGS } from '../../../schemas/engineSettings';
import type { Change, Planning } from '../../context';
import { countMarked } from '../../engine/collisions';
import { defineOperation, needAccess } from '../../engine/operation';
import { creating, planChanges } from '../../engine/plan';
import { pageOperations } from '../../http/openapi';
import { keyOf } from '../../http/resourceRoutes';
import { needWholePlatform } from '../../scope';
import { wholeRecord } from '../../store/disclosure';
import { closedInputOf } from '../../store/input';
import { readInPages } from '../../store/pages';
import { MOST_TOGETHER } from '../audit/undoing';
import { limitChange, limitRows, limitsIn } from '../limits/store';
import { operatorFault } from './faults';

/** Only what is named here is copied, so that no field added later can pass on a key or an identity. */
const COPIED = [
  'apiVersion',
  'skin',
  'skinMap',
  'lobbyWithPublic',
  'workOnHalfPause',
  'longRetry',
  'disableFullscreen',
  'sendBetInfo',
  'useSignature',
  'lobbyOrderTables',
  'lobbyOrderGroups',
];

const setUpInput = closedInputOf({
  name: Type.String(),
  partnerGroupId: Type.Optional(
    Type.Integer({ title: 'Group', description: "By default the other's. 0 is none." }),
  ),
  debitUrl: Text('Debit URL'),
  creditUrl: Text('Credit URL'),
  rollbackUrl: Text('Rollback URL'),
  getBalanceUrl: Text('Get balance URL'),
  authUrl: Text('Auth URL'),
  homeUrl: Text('Home URL'),
  withLimits: Type.Boolean({ default: true }),
});

type Asked = ReturnType<typeof setUpInput.check>;

function valuesLike(source: Values, asked: Asked): Values {
  const { name, partnerGroupId = source.partnerGroupId } = asked;
  const settings = isObject(source.settings) ? source.settings : {};
  return {
    ...pick(source, COPIED),
    ...pick(asked, ADDRESS_FIELDS),
    name,
    partnerGroupId: partnerGroupId || null,
    settings: pick(settings, Object.keys(ENGINE_SETTINGS)),
  };
}

/** Brands of one company may share a wallet, so neither of these is refused. */
async function doubtsAbout(read: Planning, { fields }: Resource, made: Values): Promise<Fault[]> {
  const others = await readInPages(read, 'operators', ['name', ...WALLET_FIELDS]);
  const name = asText(made.name);
  const isNamedSo = others.some((other) => fold(asText(other.name)) === fold(name));
  const shared = WALLET_FIELDS.flatMap((path) => {
    const owner = others.find((other) => WALLET_FIELDS.some((each) => other[each] === made[path]));
    if (!made[path] || !owner) return [];
    const field = findField(fields, path)?.label ?? path;
    return operatorFault('operator.sameWallet', { field, operator: asText(owner.name) });
  });
  return isNamedSo ? [operatorFault('operator.sameName', { name }), ...shared] : shared;
}

export default (catalog: Catalog) => {
  const [operators, limits] = [catalog.get('operators'), catalog.get('limits')];
  const summary = "Create an operator with this one's settings and limits";

  return defineOperation({
    ...pageOperations(
      operators.title,
      [operators.page],
      ['create'],
    )(summary, {
      description:
        'It makes a new secret, General Operator Id, API Public and salt. It leaves empty the ' +
        "addresses that you do not give, the logo, the API ID and key, and the providers' " +
        'settings. It takes `view` and `create` on Operators, and with limits on Limits too. ' +
        'A narrowed user cannot use it.',
    }),
    name: 'operators.set-up-like',
    action: 'set-up',
    http: 'POST /operators/:id/set-up-like',
    input: setUpInput,
    isLong: true,
    answersRecord: operators,
    async plan(read, input) {
      const { actor, context } = read;
      needAccess(actor, { pages: [operators.page] });
      if (input.withLimits) needAccess(actor, { pages: [limits.page] });
      // They would get only a part of the other's lobby and limits.
      needWholePlatform(actor);
      const source = await wholeRecord(read, operators, keyOf(operators, input));
      const own = await planChanges(read, operators, [creating(valuesLike(source, input))]);
      const made = own[0]?.after ?? {};
      const partnerId = input.withLimits ? [Number(source.id)] : [];
      const { count, parts } = await limitsIn(read, limitRows(read, { partnerId }));
      const doubts = await doubtsAbout(read, operators, made);
      if (own.length + count > MOST_TOGETHER) doubts.push(operatorFault('operator.tooLargeToUndo'));
      read.progress.expect(own.length + count);

      const notes = warned(doubts);

      async function* changes(): AsyncGenerator<Change[]> {
        let marked = 0;
        yield own;
        const checkRules = await context.hooksOf(limits).checker?.(read);
        for await (const part of parts()) {
          marked += await countMarked(
            read,
            limits,
            part.map(({ id }) => ({ id })),
          );
          // The engine would look for their operator among the stored ones, so the originals are checked.
          await checkRules?.(part.map((limit) => limitChange(read, null, limit)));
          yield part.map((limit) => ({
            ...limitChange(read, null, { ...limit, id: undefined, partnerId: Number(made.id) }),
            checked: true,
          }));
        }
        if (marked > 0)
          Object.assign(
            notes,
            warned([...doubts, operatorFault('operator.passingLimits', { count: marked })]),
          );
      }
      return {
        changes: changes(),
        notes,
        answer: (work) => wholeRecord(work, operators, made.id),
      };
    },
  });
};
