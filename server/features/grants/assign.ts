import { asText, fold, isBlank, type Values } from '../../../core/values';
import { ASSIGN_COLUMNS, CAMPAIGN_AMOUNTS, type Terms } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { readGrant, readPlayers } from '../../../domain/grants/readGrant';
import type { Work } from '../../context';
import type { Preparing } from '../../engine/operation';
import { fieldError } from '../../refusal';
import type { Offer } from './accept';
import { promotionOf, readRates } from './budget';
import { findCampaign, identityIn, termsOf, type GrantRow } from './ledger';
import { valuing, type Charging, type Resolved } from './resolve';

// Players for one of Tom Horn's own campaigns.

const MAX_PLAYERS = 1000;
/** Longer than that many ids can be. */
const MAX_PLAYERS_LENGTH = 210 * MAX_PLAYERS;

/** One that was made for a promotion charges all its players to that, named or not. */
async function promotionFor(work: Work, campaign: GrantRow, { promotion: named }: Charging) {
  if (named && named.operatorId !== campaign.operatorId)
    throw fieldError({ campaign: grantFault('promotion.otherOperator', { name: named.name }) });
  if (named && (campaign.promotionId ?? named.id) !== named.id)
    throw fieldError({ campaign: grantFault('promotion.otherPromotion') }, 409);
  return named ?? promotionOf(work, campaign.promotionId);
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

export async function offerPlayers(
  work: Preparing,
  input: Values,
  charging: Charging,
): Promise<Offer> {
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
  const promotion = await promotionFor(work, campaign, charging);
  const rate = (await readRates(work)).get(terms.currency);
  const unvalued = valuing(terms, input.spinValueEUR, rate, { ...charging, promotion });
  if (unvalued) throw fieldError({ spinValueEUR: unvalued });
  const grants = players.map((playerId) => ({
    terms: { ...terms, playerId },
    identity: identityIn('tomhorn', { ...terms, playerId }),
    campaignId: campaign.id,
    rowId: playerId,
    idIsExact: input.idIsExact === true,
  }));
  return {
    kind: 'tomhorn',
    dryRun: work.dryRun,
    promotionId: promotion?.id,
    grants,
    errors: [],
    isForm: true,
  };
}
