import type { LedgerGrant } from '../../domain/grants/wire';
import { nameOf, type Call } from '../api';
import { eventually, need, needSame } from '../expect';
import type { Arrival } from '../standIn';
import { addProviders, grantPath, PROVIDERS, type Provider } from './providers';
import { range, untilKilled, type Floor, type Workload } from './workload';

/** More than the ten that go out at once. */
const ROWS_IN_IMPORT = 12;

interface Granting extends Call {
  provider: Provider;
  /** Each player gets one grant in all. */
  players: string[];
}

const playerOf = ({ playerId, user }: Arrival) => playerId ?? user?.id ?? '';
const referenceOf = ({ reference, txId, issue_id }: Arrival) => reference ?? txId ?? issue_id;

/** Adds and imports grants, and repeats the calls without an answer in the next round. */
export async function grants({ api, audit, standIn, tally, random }: Floor): Promise<Workload> {
  const rowOf = await addProviders(api, standIn.url);
  const given: Granting[] = [];
  const seenDelivered = new Set<string>();
  let checked = 0;

  function nextGranting(verb: 'add' | 'import'): Granting {
    const [provider, tag] = [random.pick(PROVIDERS), api.newTag()];
    const players = range(verb === 'add' ? 1 : ROWS_IN_IMPORT).map((row) => `${tag}-${row}`);
    const rows = players.map((player) => rowOf(provider, verb, player));
    const path = `${grantPath(provider, verb)}?wait=${random.oneIn(2)}`;
    const body = verb === 'add' ? rows[0] : rows;
    return { kind: `grant: ${verb}`, tag, path, body, provider, players };
  }

  async function readLedger() {
    const ledger = new Map<string, LedgerGrant>();
    for (const provider of PROVIDERS) {
      for (const grant of await api.all<LedgerGrant>('/grants', `kind=${provider}`)) {
        const player = grant.terms.playerId ?? '';
        need(!ledger.has(player), `The ledger has two grants for ${player}`);
        ledger.set(player, grant);
      }
    }
    return ledger;
  }

  function needPaidOnce(ledger: Map<string, LedgerGrant>) {
    const paid = new Set<string>();
    for (const payment of standIn.payments) {
      const [player, reference] = [playerOf(payment), referenceOf(payment)];
      const grant = ledger.get(player);
      const story = `${player} was paid under the reference ${reference}`;
      need(grant && grant.reference === reference, `${story}, which the ledger lacks`);
      // Only SoftSwiss takes a second call with one reference for the same grant.
      need(!paid.has(player) || grant.kind === 'softswiss', `${story} twice`);
      paid.add(player);
    }
    for (const [player, { delivery }] of ledger) {
      need(
        delivery !== 'refused',
        `The grant for ${player} is refused, though no provider said so`,
      );
      if (seenDelivered.has(player)) needSame(`The grant for ${player}`, delivery, 'delivered');
      if (delivery !== 'delivered') continue;
      need(paid.has(player), `The grant for ${player} is delivered, but was never paid`);
      seenDelivered.add(player);
    }
  }

  async function needLedger() {
    const ledger = await readLedger();
    for (const call of given) {
      const stored = call.players.filter((player) => ledger.has(player)).length;
      if (stored > 0 || call.answer)
        needSame(`The ledger's grants of ${nameOf(call)}`, stored, call.players.length);
      audit.needEntry(call, stored);
    }
    needPaidOnce(ledger);
    return ledger;
  }

  async function give(call: Granting) {
    const answer = await api.send(call);
    // Without its key, a repeat would still grant nothing, but say that these were granted before.
    needSame(`The rows that ${nameOf(call)} left out`, answer?.repeats, []);
    if (answer?.delivery === 'delivered') for (const each of call.players) seenDelivered.add(each);
  }

  const repeatOpen = () => given.filter(({ answer }) => !answer).map(give);

  const caller = (verb: 'add' | 'import', pauseMs: number) =>
    untilKilled(random, pauseMs, async () => {
      const call = nextGranting(verb);
      await give(call).finally(() => call.isSent && given.push(call));
    });

  return {
    work: () => [...repeatOpen(), caller('add', 60), caller('import', 400)],
    async check() {
      await needLedger();
      for (const call of given.slice(checked))
        if (!call.answer && audit.of(call).length > 0) tally.call(call.kind, 'of those, done');
      checked = given.length;
    },
    async settle() {
      await Promise.all(repeatOpen());
      await eventually(async () => {
        for (const provider of PROVIDERS) {
          const pending = await api.count('/grants', `kind=${provider}&delivery=pending`);
          needSame(`The grants that stay pending at ${provider}`, pending, 0);
        }
      });
      await audit.catchUp();
      for (const { delivery } of (await needLedger()).values())
        tally.note(`Grants that ended ${delivery}`);
    },
  };
}
