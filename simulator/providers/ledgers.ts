import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { FastifyReply } from 'fastify';
import type { Fault, Grant, Grantor } from '../controls';
import { createGate, hangUp, Refusal } from '../http';

export type NewGrant = Omit<Grant, 'id' | 'grantor' | 'state' | 'roundsLeft'>;

function readJournal(file?: string): Grant[] {
  const text = file && existsSync(file) ? readFileSync(file, 'utf8') : '';
  return text.split('\n').flatMap((line) => {
    try {
      return JSON.parse(line) as Grant;
    } catch {
      // An empty line, or one that a crash cut short.
      return [];
    }
  });
}

/** What the outside systems believe they granted. With a journal file, it outlasts a restart. */
export function createLedgers(journal?: string) {
  const grants = new Map(readJournal(journal).map((grant) => [grant.id, grant]));
  const byReference = new Map<string, Grant[]>();
  let lastId = 0;

  function index(grant: Grant) {
    const namesakes = byReference.get(grant.reference);
    if (namesakes) namesakes.push(grant);
    else byReference.set(grant.reference, [grant]);
    lastId = Math.max(lastId, grant.id);
  }
  grants.forEach(index);

  function save(grant: Grant) {
    grants.set(grant.id, grant);
    if (journal) appendFileSync(journal, `\n${JSON.stringify(grant)}`);
    return grant;
  }

  const withReference = (reference: string) => byReference.get(reference) ?? [];

  return {
    all: () => [...grants.values()],
    withReference,
    find: (grantor: Grantor, operatorId: number, reference: string) =>
      withReference(reference).filter(
        (grant) => grant.grantor === grantor && grant.operatorId === operatorId,
      ),
    add(grantor: Grantor, terms: NewGrant) {
      const roundsLeft = terms.count ?? 1;
      index(save({ ...terms, id: lastId + 1, grantor, state: 'active', roundsLeft }));
    },
    change: (grant: Grant, changes: Partial<Grant>) => save(Object.assign(grant, changes)),
  };
}

export type Ledgers = ReturnType<typeof createLedgers>;

const isUsedUp = ({ state }: Grant) => state.startsWith('finished');

/** Where one grantor takes calls: its part of the ledgers, and the fault it was told to have. */
export function createDesk(grantor: Grantor, ledgers: Ledgers) {
  const gate = createGate();
  let [fault, every, calls] = ['none' as Fault, 1, 0];

  return {
    fault: () => ({ mode: fault, every, stalled: gate.waiting() }),
    setFault(mode: Fault, nth = 1) {
      [fault, every, calls] = [mode, nth, 0];
      gate.open();
    },
    all: () => ledgers.all().filter((grant) => grant.grantor === grantor),
    find: (operatorId: number, reference: string) => ledgers.find(grantor, operatorId, reference),
    cancel(grants: Grant[]) {
      if (grants.length === 0) throw new Refusal('There is no such grant', 404);
      if (grants.every(isUsedUp)) throw new Refusal('These spins have been played');
      for (const grant of grants) {
        if (grant.state === 'active') ledgers.change(grant, { state: 'canceled' });
      }
    },
    /** Carries out one call. `act` grants through its argument, all or nothing, and gives the answer. */
    async serve(reply: FastifyReply, act: (grant: (...grants: NewGrant[]) => void) => object) {
      const mode = ++calls % every === 0 ? fault : 'none';
      if (mode === 'refuse') throw new Refusal('Grants are switched off for maintenance');
      if (mode === 'stall') await gate.hold();
      let dropped = mode === 'drop';
      const answer = act((...grants) => {
        const playerCalled = (prefix: string) =>
          grants.find(({ playerId }) => playerId?.startsWith(prefix))?.playerId;
        const blocked = playerCalled('blocked');
        if (blocked) throw new Refusal(`Player ${blocked} is blocked`);
        if (playerCalled('lost')) dropped = true;
        for (const grant of grants) ledgers.add(grantor, { ...grant, dropped });
      });
      return dropped ? hangUp(reply) : answer;
    },
  };
}

export type Desk = ReturnType<typeof createDesk>;
