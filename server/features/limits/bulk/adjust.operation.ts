import { Type } from 'typebox';
import { faultAt, FaultError, warned } from '../../../../core/faults/fault';
import { adjust, isAmountPath, WAYS } from '../../../../domain/limits/adjusting';
import { hasUsualShape } from '../../../../domain/limits/amounts';
import { limitFault } from '../../../../domain/limits/faults';
import type { Limit } from '../../../../domain/limits/limit';
import { readSettings } from '../../../../domain/limits/readSettings';
import type { AdjustRequest } from '../../../../domain/limits/wire';
import type { Change, Planning } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { forEachPaced, remembering } from '../../../pace';
import { fieldError, Refusal } from '../../../refusal';
import { defineInput } from '../../../store/input';
import { loadKnown, moneyOf, rated, slotName } from '../known';
import { limitChange } from '../store';
import { limitsMatching } from './byFilter';
import { bulkOperation, bulkPlan, Filter, noNotes } from './place';

const Positive = (title: string, description: string) =>
  Type.Optional(Type.Number({ title, description, exclusiveMinimum: 0, 'x-amount': true }));

const adjustInput = defineInput({
  closed: true,
  schema: Type.Object({
    filter: Filter,
    amounts: Type.Array(Type.String(), {
      minItems: 1,
      maxItems: 100,
      description: 'Paths, such as `table.max` or `max.*`.',
    }),
    multiply: Positive('multiply', 'Such as 1.2 for 20% more.'),
    setEUR: Positive('setEUR', "Gives each amount this worth, at today's rates."),
    capEUR: Positive('capEUR', 'Lowers each amount that is worth more.'),
    round: Type.Optional(Type.Boolean({ description: 'Rounds to two significant digits.' })),
  }),
  rules: [
    (request) =>
      WAYS.filter((way) => request[way] !== undefined).length === 1
        ? {}
        : { multiply: limitFault('adjust.oneWay') },
    ({ amounts = [] }) => {
      const name = amounts.find((path) => !isAmountPath(path))?.slice(0, 60);
      return name === undefined ? {} : { amounts: limitFault('adjust.badPath', { name }) };
    },
  ],
});

async function planAdjust(read: Planning, request: AdjustRequest): Promise<Plan> {
  const known = await loadKnown(read);
  const { count, parts } = await limitsMatching(read, request.filter);
  const notes = {
    ...noNotes(),
    lacking: 0,
    ...warned(count > 0 ? [] : [limitFault('limit.noMatch')]),
  };
  const [unseen, once] = [new Set(request.amounts), remembering<ReturnType<typeof adjust>>()];
  read.progress.expect(count);

  function resultFor(limit: Limit) {
    if (!hasUsualShape(limit.settings)) return { adjusted: undefined, found: new Set<string>() };
    const money = moneyOf(known, 'filter', limit.currency);
    // A pulled limit may hold what is no amount, which a cap must not pass over.
    const { settings, problems } = readSettings(limit.settings, money.code);
    try {
      for (const problem of Object.values(problems)) throw new FaultError(problem);
      const result = adjust(settings, request, request.multiply ? money : rated(money));
      for (const path of result.found) unseen.delete(path);
      return result;
    } catch (error) {
      if (!(error instanceof FaultError) || error instanceof Refusal) throw error;
      throw new Refusal(400, faultAt(slotName(known, limit), error.fault));
    }
  }

  async function* changes() {
    for await (const limits of parts()) {
      const batch: Change[] = [];
      await forEachPaced(limits, (limit) => {
        const { adjusted, found } = once([limit.settings, limit.currency], () => resultFor(limit));
        // Other amounts than its template's end a limit's link.
        if (adjusted)
          batch.push(limitChange(read, limit, { settings: adjusted, templateId: null }));
        else notes[found.size > 0 ? 'unchanged' : 'lacking'] += 1;
      });
      read.progress.advance(limits.length - batch.length);
      yield batch;
    }
    // A mistyped name would otherwise pass for done.
    const name = count > 0 ? [...unseen].find((path) => !path.endsWith('*')) : undefined;
    if (name) throw fieldError({ amounts: limitFault('adjust.noSuchAmount', { name }) });
  }
  return bulkPlan(changes(), notes);
}

const SUMMARY = 'Multiply, set or cap some amounts of every limit that matches a filter';

export default defineOperation({
  ...bulkOperation('adjust', 'adjust', SUMMARY, {
    description:
      'Give exactly one of `multiply`, `setEUR` and `capEUR`. A result is rounded to the ' +
      "nearest of the currency's smallest unit, and under a cap downwards. A changed limit " +
      'leaves its template. A scheduled change goes stale if a new rate changes its result.',
  }),
  input: adjustInput,
  plan: planAdjust,
});
