import { faultAt, saying, sentences } from '../../../core/faults/fault';
import { asText, fold, isBlank, isObject, type Values } from '../../../core/values';
import {
  ASSIGN_COLUMNS,
  CAMPAIGN_AMOUNTS,
  FORM_COLUMNS,
  KINDS,
  type Column,
  type FormKind,
  type Terms,
} from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { readGrant, readPlayers } from '../../../domain/grants/readGrant';
import { faultIn, type AddResult, type ImportResult } from '../../../domain/grants/wire';
import { SECRET_FIELDS, secretsOf } from '../../../domain/operators';
import type { Work } from '../../context';
import { defineOperation, type Afterwards, type Preparing } from '../../engine/operation';
import { readBody } from '../../http/body';
import { fieldError, Refusal } from '../../refusal';
import { readInPages } from '../../store/pages';
import { granting, withProgress, type Offer } from './accept';
import { findCampaign, grantByReference, identityIn, termsOf } from './ledger';
import { grantChecker, type Resolved } from './resolve';
import { describeColumns, ID_IS_EXACT, operationOf } from './routeOptions';

const MAX_PLAYERS = 1000;
/** Longer than that many ids can be. */
const MAX_PLAYERS_LENGTH = 210 * MAX_PLAYERS;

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
async function withCampaignOperator(work: Work, input: Values): Promise<Values> {
  const [id, secret] = [asText(input.operatorId).trim(), asText(input.secret).trim()];
  if (id && !secret) return input;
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

async function offerOne(work: Preparing, kind: FormKind, input: Values): Promise<Offer> {
  const check = await grantChecker(work, kind, FORM_COLUMNS[kind]);
  const checked = check(kind === 'campaign' ? await withCampaignOperator(work, input) : input);
  if ('problems' in checked) throw fieldError(checked.problems);
  const { terms } = checked;
  const isOwn = kind === 'altente' && !isBlank(input.reference);
  const reference = isOwn ? referenceIn(input) : undefined;
  const identity = identityIn(kind, terms);
  return {
    kind,
    dryRun: work.dryRun,
    grants: [{ terms, identity, reference, rowId: 1, idIsExact: input.idIsExact === true }],
    errors: [],
    isForm: true,
    earlier: reference ? byReference(kind, reference, terms) : undefined,
  };
}

/** A campaign gives all its players the same, so other amounts would be granted as something else. */
function needCampaignsAmounts(input: Values, campaign: Terms) {
  const own = { type: 'regular', ...campaign };
  for (const column of [...ASSIGN_COLUMNS, ...CAMPAIGN_AMOUNTS]) {
    const { name, label, term } = column;
    if (isBlank(input[name])) continue;
    const { terms, problems } = readGrant([{ ...column, when: undefined }], input);
    if (problems[name]) throw fieldError(problems);
    if (own[term] !== undefined && terms[term] === own[term]) continue;
    const fault =
      own[term] === undefined
        ? grantFault('campaign.lacksTerm', { label: own.type, field: label })
        : grantFault('campaign.otherTerm', { label, value: asText(own[term]) });
    throw fieldError({ [name]: fault });
  }
}

async function offerPlayers(work: Preparing, input: Values): Promise<Offer> {
  const isTooLong = asText(input.players).length > MAX_PLAYERS_LENGTH;
  const { players, problem } = readPlayers(isTooLong ? [] : input.players);
  if (problem) throw fieldError({ players: problem });
  if (players.length === 0 || players.length > MAX_PLAYERS) {
    throw fieldError({ players: grantFault('campaign.players', { limit: MAX_PLAYERS }) });
  }
  const campaign = await findCampaign(work, input.campaignId, 'campaign', input.campaign);
  const terms = termsOf(campaign) as Resolved;
  const hasEnded = Date.parse(terms.end ?? '') <= Date.now();
  if (campaign.status !== 'delivered' || campaign.canceledAt || hasEnded) {
    throw fieldError({ campaign: grantFault('campaign.closed') }, 409);
  }
  if (fold(asText(input.currency).trim()) !== fold(terms.currency)) {
    throw fieldError({ currency: grantFault('campaign.otherCurrency', { code: terms.currency }) });
  }
  needCampaignsAmounts(input, terms);
  const grants = players.map((playerId) => ({
    terms: { ...terms, playerId },
    identity: identityIn('tomhorn', { ...terms, playerId }),
    campaignId: campaign.id,
    rowId: playerId,
    idIsExact: input.idIsExact === true,
  }));
  return { kind: 'tomhorn', dryRun: work.dryRun, grants, errors: [], isForm: true };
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
  offerOf: (work: Preparing, input: Values) => Promise<Offer>,
) =>
  defineOperation({
    ...granting,
    ...operationOf(kind, 'create')(summary, { body }),
    name: `${kind}-grants.${verb}`,
    http: `POST ${KINDS[kind].path}/${verb}`,
    fromRequest: async (request) => ({ form: (await readBody(request)).input }),
    prepare: (read, { form }) => offerOf(read, form),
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
    if (kind === 'campaign') body.required = body.required.filter((name) => name !== 'operatorId');
    return adding(kind, 'add', summary, body, (work, input) => offerOne(work, kind, input));
  }),
  adding(
    'campaign',
    'assign',
    'Assign players to a campaign, named by its code or id',
    describeColumns(ASSIGN_COLUMNS, ASSIGNED),
    offerPlayers,
  ),
];
