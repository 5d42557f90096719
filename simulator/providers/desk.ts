import type { FastifyReply } from 'fastify';
import type { Fault, Grant, Grantor } from '../controls';
import { createGate } from '../http/gate';
import { hangUp, Refusal } from '../http/system';
import { isUsedUp, type Ledgers, type NewGrant } from './ledgers';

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
