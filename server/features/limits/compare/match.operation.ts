import { Type } from 'typebox';
import { placeKey } from '../../../../domain/limits/limit';
import type { MatchRequest } from '../../../../domain/limits/wire';
import type { Planning } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { defineInput } from '../../../store/input';
import { bulkOperation, bulkPlan, LimitType, noNotes, place } from '../bulk/place';
import { loadKnown, moneyOf } from '../known';
import { limitChange, refuseTooMany } from '../store';
import { pairsOf, SIDES, twoSides } from './comparison';

const matchInput = defineInput({
  closed: true,
  schema: Type.Object({
    ...SIDES,
    places: Type.Optional(
      Type.Array(
        Type.Object({ tableId: Type.Integer(), currency: Type.String(), limitType: LimitType }),
        { minItems: 1, maxItems: 5000, description: 'Only these. Without it, every difference.' },
      ),
    ),
    removeExtraLimits: Type.Optional(
      Type.Boolean({ description: 'Remove the limits that the operator alone has.' }),
    ),
  }),
  rules: [twoSides],
});

async function planMatch(read: Planning, request: MatchRequest): Promise<Plan> {
  const { operator: partnerId, templateId, places, removeExtraLimits } = request;
  const [known, notes] = [await loadKnown(read), noNotes()];
  const chosen =
    places &&
    new Set(
      places.map((each) =>
        placeKey({ ...each, currency: moneyOf(known, 'places', each.currency).code }),
      ),
    );
  let count = 0;

  async function* changes() {
    for await (const all of pairsOf(read, request)) {
      const pairs = all.filter(
        (pair) =>
          pair.kind !== 'same' &&
          pair.kind === (request.kind ?? pair.kind) &&
          (chosen?.has(placeKey(pair)) ?? true),
      );
      refuseTooMany((count += pairs.length));
      const placements = pairs.flatMap(({ tableId, currency, limitType, other }) => {
        if (!other) return [];
        const { settings, limitName } = other;
        return { partnerId, tableId, currency, limitType, settings, limitName, templateId };
      });
      yield* place(read, known, placements, notes, true);
      const extras = pairs.flatMap(({ own, other }) => (own && !other ? own : []));
      if (removeExtraLimits) yield extras.map((limit) => limitChange(read, limit));
      else notes.missing += extras.length;
    }
  }
  return bulkPlan(changes(), notes);
}

const SUMMARY = "Make an operator's limits the same as another's, or as a template";

export default defineOperation({
  ...bulkOperation('match', 'match', SUMMARY, {
    description:
      "It overwrites and creates. Limits that take a template's row then follow that " +
      'template.',
  }),
  input: matchInput,
  plan: planMatch,
});
