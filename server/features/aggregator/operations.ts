import { Type } from 'typebox';
import type { Fault } from '../../../core/faults/fault';
import { asList, asText, type Values } from '../../../core/values';
import { RELEASE_SECONDS, type ReleaseState } from '../../../domain/live/wire';
import type { Planning } from '../../context';
import { defineEffect, SETS_STATE } from '../../engine/effect';
import { defineOperation, type Opposite } from '../../engine/operation';
import { planChanges, updating } from '../../engine/plan';
import { timeAhead, type Plan } from '../../engine/planning';
import { serverFault } from '../../faults';
import { pageOperations } from '../../http/openapi';
import { setPaused } from '../../outbound/aggregators';
import { fieldError, Refusal } from '../../refusal';
import { needWholePlatform } from '../../scope';
import { inputOf } from '../../store/input';
import { aggregatorWatcher } from '../floor/watchers';
import { releaseStateOf } from './releaseState';

const onPage = pageOperations('Aggregator', ['/aggregator']);

const RESUME: Opposite = {
  name: 'aggregators.resume',
  keysIn: ({ urls }) => asList(urls).map(asText),
  inputFor: (url) => ({ url }),
};

function pausing(action: 'pause' | 'resume', verb: string) {
  const paused = action === 'pause';
  const effect = defineEffect<{ url: string }>({
    name: action,
    ...SETS_STATE,
    send: ({ context }, { url }, sender) =>
      setPaused(context.settings, url, paused, sender).finally(aggregatorWatcher(context).lookSoon),
    explain: ({ fault }) => new Refusal(502, fault),
  });

  /** Every one is tried, and the call then fails if any did. */
  const planFor = (urls: string[]): Plan => ({
    effects: urls.map((url) => ({ kind: action, lane: `aggregator ${url}`, payload: { url } })),
    event: {
      resource: 'aggregators',
      key: urls.length === 1 ? urls[0] : undefined,
      details: { urls },
    },
    refusal(outcomes) {
      const failures = outcomes.flatMap((outcome, index): [string, Fault][] =>
        outcome.state === 'confirmed' ? [] : [[urls[index] ?? '', outcome.fault]],
      );
      const clauses = failures.map(([, cause]) => cause);
      const [count, total] = [urls.length - failures.length, urls.length];
      const key = paused ? 'aggregators.somePaused' : 'aggregators.someResumed';
      const fault =
        total > 1
          ? serverFault(key, { count, total, clauses })
          : serverFault('aggregators.unconfirmed', { label: action, clauses });
      return new Refusal(502, fault, { errors: Object.fromEntries(failures) });
    },
  });

  const stopping = paused && ({ neverHeld: true, opposite: RESUME } as const);
  const command = { action, effects: [effect], isCommand: true, ...stopping } as const;
  return [
    defineOperation({
      ...command,
      ...onPage(`${verb} every aggregator`),
      name: `aggregators.${action}-all`,
      http: `GET /aggregator-admin/${action}-all`,
      plan({ actor, context: { settings } }) {
        needWholePlatform(actor);
        if (settings.aggregatorUrls.length > 0) return planFor(settings.aggregatorUrls);
        throw new Refusal(503, serverFault('aggregators.none'));
      },
    }),
    defineOperation({
      ...command,
      ...onPage(`${verb} one aggregator`),
      name: `aggregators.${action}`,
      http: `POST /aggregator-admin/${action}`,
      input: inputOf({ url: Type.String() }),
      plan({ actor, context }, input) {
        needWholePlatform(actor);
        const url = input.url.replace(/\/+$/, '');
        if (context.settings.aggregatorUrls.includes(url)) return planFor([url]);
        throw fieldError({ url: serverFault('aggregators.unknown') });
      },
    }),
  ];
}

const Wanted = Type.Optional(
  Type.Boolean({ description: 'The wanted state. Without it, the other one.' }),
);

const switching = (
  action: string,
  summary: string,
  flag: keyof ReleaseState,
  valuesFor: (wanted: boolean, read: Planning) => Values,
) =>
  defineOperation({
    ...onPage(summary),
    name: `release-state.${action}`,
    action,
    http: `POST /${action}`,
    input: inputOf({ [flag]: Wanted }),
    async plan(read, input: Values) {
      needWholePlatform(read.actor);
      const isOn = Boolean((await releaseStateOf(read))[flag]);
      const intents = input[flag] === isOn ? [] : [updating(1, valuesFor(!isOn, read))];
      return {
        changes: await planChanges(read, read.context.catalog.get('release-state'), intents),
        answer: releaseStateOf,
      };
    },
  });

export default [
  ...pausing('pause', 'Pause'),
  ...pausing('resume', 'Resume'),
  switching('half-paused-switch', 'Switch the half-pause', 'isHalfPaused', (isHalfPaused) => ({
    isHalfPaused,
  })),
  switching('in-release-switch', 'Start or end a deployment', 'inRelease', (isOn, read) => ({
    releaseOwner: isOn ? read.actor.username : null,
    releaseEndsAt: isOn ? timeAhead(read, RELEASE_SECONDS * 1000) : null,
  })),
];
