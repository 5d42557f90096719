import { faultAt, saying, sentences } from '../../../core/faults/fault';
import { asText, isBlank, isObject, type Values } from '../../../core/values';
import {
  ASSIGN_COLUMNS,
  FORM_COLUMNS,
  KINDS,
  type Column,
  type FormKind,
} from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { readGrant } from '../../../domain/grants/readGrant';
import { faultIn, type AddResult, type ImportResult } from '../../../domain/grants/wire';
import { SECRET_FIELDS, secretsOf } from '../../../domain/operators';
import type { Work } from '../../context';
import { defineOperation, type Afterwards, type Preparing } from '../../engine/operation';
import { readBody } from '../../http/body';
import { fieldError, Refusal } from '../../refusal';
import { readInPages } from '../../store/pages';
import { chargingOf, granting, withProgress, type Offer } from './accept';
import { offerPlayers } from './assign';
import { grantByReference, identityIn } from './ledger';
import { grantChecker, type Charging, type Resolved } from './resolve';
import { describeColumns, ID_IS_EXACT, operationOf } from './routeOptions';

const TEXT = { type: 'string' };

/** What a call may have besides its form's fields. */
const MORE_FIELDS: Record<FormKind, object> = {
  wazdan: ID_IS_EXACT,
  softswiss: ID_IS_EXACT,
  altente: { ...ID_IS_EXACT, reference: TEXT },
  campaign: { secret: TEXT },
};

const REFERENCE: Column = {
  name: 'reference',
  label: 'Reference',
  type: 'text',
  term: 'name',
  example: '',
};

function referenceIn(input: Values) {
  const { terms, problems } = readGrant([REFERENCE], input);
  if (problems.reference) throw fieldError(problems);
  return terms.name;
}

/** A reference of the caller's own stands for one grant, however often it is sent. */
const byReference =
  (kind: FormKind, reference: string, terms: Resolved) =>
  async ({ db, actor }: Work) => {
    const earlier = await grantByReference(db, reference);
    // References are unique among all operators, but what became of another's is not told.
    const isOwn = earlier && actor.scope.operator?.includes(earlier.operatorId) !== false;
    if (isOwn && (earlier.canceledAt || earlier.status === 'refused')) {
      throw fieldError({ reference: grantFault('grant.referenceSpent') }, 409);
    }
    if (!earlier || earlier.identity === identityIn(kind, terms)) return earlier?.batch;
    throw fieldError({ reference: grantFault('grant.referenceTaken') }, 409);
  };

const usesTomHorn = ({ tomHornSettings: settings }: Values) =>
  isObject(settings) && Object.values(settings).some((value) => !isBlank(value));

/**
 * The base API's campaign has no `operatorId`. Such a call goes to the operator of its `secret`, or
 * else to the only one that uses Tom Horn.
 */
async function withCampaignOperator(
  work: Work,
  input: Values,
  { promotion }: Charging,
): Promise<Values> {
  const [id, secret] = [asText(input.operatorId).trim(), asText(input.secret).trim()];
  if ((id || promotion) && !secret) return input;
  const operators = await readInPages(work, 'operators', [...SECRET_FIELDS, 'tomHornSettings']);
  const [operator, another] = operators.filter(
    secret ? (each) => secretsOf(each).includes(secret) : usesTomHorn,
  );
  if (operator && id && asText(operator.id) !== id)
    throw fieldError({ secret: grantFault('grant.otherSecret', { id }) });
  if (operator && !another) return { ...input, operatorId: operator.id };
  if (secret) throw fieldError({ secret: grantFault('grant.unknownSecret') });
  const key = another ? 'campaign.severalOperators' : 'campaign.noOperator';
  throw fieldError({ operatorId: grantFault(key) });
}

async function offerOne(
  work: Preparing,
  kind: FormKind,
  input: Values,
  charging: Charging,
): Promise<Offer> {
  const check = await grantChecker(work, kind, FORM_COLUMNS[kind], charging);
  const checked = check(
    kind === 'campaign' ? await withCampaignOperator(work, input, charging) : input,
  );
  if ('problems' in checked) throw fieldError(checked.problems);
  const { terms } = checked;
  const isOwn = kind === 'altente' && !isBlank(input.reference);
  const reference = isOwn ? referenceIn(input) : undefined;
  const identity = identityIn(kind, terms);
  return {
    kind,
    dryRun: work.dryRun,
    promotionId: charging.promotion?.id,
    grants: [{ terms, identity, reference, rowId: 1, idIsExact: input.idIsExact === true }],
    errors: [],
    isForm: true,
    earlier: reference ? byReference(kind, reference, terms) : undefined,
  };
}

async function answer(after: Afterwards, result: ImportResult, offer: Offer): Promise<AddResult> {
  const { counts, errors, repeats, waitingFault } = result;
  const isOne = offer.grants.length === 1;
  const causes = [...errors, ...repeats]
    .slice(0, 5)
    .map((row) => (isOne ? faultIn(row) : faultAt(row.id, faultIn(row))));
  const told = isOne ? causes : [result.fault, ...causes];
  if (counts.refused > 0) {
    // If it came to nothing it keeps no key, so that the corrected form can be sent with it.
    if (counts.refused === offer.grants.length) await after.forgetKey();
    throw new Refusal(409, sentences(told));
  }
  const isUnknown = errors.some(({ kind }) => kind === 'unknown');
  if (counts.pending === 0 && !isUnknown) {
    const said = isOne ? { message: 'Success', fault: undefined } : saying(sentences(told));
    return { ...result, delivery: 'delivered', ...said };
  }
  const queued = [grantFault('delivery.queued'), ...(waitingFault ? [waitingFault] : [])];

  const said = saying(sentences(isUnknown ? told : [...told, ...queued]));
  return { ...result, delivery: isUnknown ? 'unknown' : 'pending', ...said };
}

const adding = (
  kind: FormKind,
  verb: string,
  summary: string,
  body: object,
  offerOf: (work: Preparing, input: Values, charging: Charging) => Promise<Offer>,
) =>
  defineOperation({
    ...granting,
    ...operationOf(kind, 'create')(summary, { body }),
    name: `${kind}-grants.${verb}`,
    http: `POST ${KINDS[kind].path}/${verb}`,
    fromRequest: async (request) => ({ form: (await readBody(request)).input }),
    prepare: async (read, input) => offerOf(read, input.form, await chargingOf(read, input)),
    afterwards: async (after, stored, input, offer) =>
      answer(after, await withProgress(after, stored, input), await offer()),
    statusOf: (result) =>
      isObject(result) && ['pending', 'unknown'].includes(asText(result.delivery)) ? 202 : 200,
  });

const ASSIGNED = {
  players: { type: 'array', items: TEXT },
  campaign: TEXT,
  campaignId: { type: 'integer' },
  currency: TEXT,
  ...ID_IS_EXACT,
};

export default [
  ...(Object.keys(FORM_COLUMNS) as FormKind[]).map((kind) => {
    const summary =
      kind === 'campaign' ? 'Create a Tom Horn campaign' : `Grant ${KINDS[kind].label} free spins`;
    const body = describeColumns(FORM_COLUMNS[kind], MORE_FIELDS[kind]);
    return adding(kind, 'add', summary, body, (work, input, charging) =>
      offerOne(work, kind, input, charging),
    );
  }),
  adding(
    'campaign',
    'assign',
    'Assign players to a campaign, named by its code or id',
    describeColumns(ASSIGN_COLUMNS, ASSIGNED),
    offerPlayers,
  ),
];
