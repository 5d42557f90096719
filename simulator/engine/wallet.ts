import type { Transaction } from '../controls';
import type { Casinos } from './casinos';
import type { Mirror, Outbox } from './platform';
import { inTurn, type Player } from './players';

const CURRENCY = 'EUR';
const OPENING_BALANCE = 1000;
const REMEMBERED = 100;
/** What a bet returns, as a multiple of its stake. */
const RETURNS = [2, 0, 0, 3, 0, 2, 0];

/** Moves players' money, and logs each call that a real engine would make to the operator. */
export function createWallet(mirror: Mirror, casinos: Casinos, logs: Outbox) {
  const balances = new Map<string, number>();
  const recent: Transaction[] = [];

  function record(entry: Omit<Transaction, 'transactionId'>): Transaction {
    const { at, type, operatorId, uid, userKey, tableId, roundId, amount } = entry;
    const transactionId = `${roundId}-${uid}-${type}`;
    const change = type === 'debit' ? -amount : amount;
    const before = Math.max(balances.get(uid) ?? OPENING_BALANCE, -change);
    const balance = Number((before + change).toFixed(2));
    balances.set(uid, balance);

    const url = mirror.get('operators', operatorId)?.[`${type}Url`];
    const body = { uid, tableId, roundId, transactionId, amount, currency: CURRENCY };
    const inTransaction = {
      original_input: { url, body },
      original_output: { original_response: { status: 'ok', balance, currency: CURRENCY } },
    };
    const keys = { operatorId, uid, userKey, roundId, transactionId };
    logs.add({ id: transactionId, at, ...keys, message: type, details: { inTransaction } });

    const transaction = { ...entry, transactionId };
    if (recent.push(transaction) > REMEMBERED) recent.shift();
    return transaction;
  }

  function stakeOf({ operatorId, tableId }: Player, turn: number) {
    const limit = mirror
      .all('limits')
      .filter((each) => each.partnerId === operatorId && each.tableId === tableId)
      .find(({ currency, limitType }) => currency === CURRENCY && limitType === 0);
    return inTurn(limit?.settings.chips?.slice(0, 3) ?? [], turn)?.value ?? 1;
  }

  return {
    recent,
    /** Takes a bet, unless the player's operator is gone, suspended, untrusted or sits out a half-pause. */
    bet(player: Player, roundId: string, turn: number, when = new Date()): Transaction[] {
      const { operatorId, uid, userKey, tableId } = player;
      const operator = mirror.get('operators', operatorId);
      if (!operator || operator.suspended) return [];
      if (mirror.all('state')[0]?.isHalfPaused && !operator.workOnHalfPause) return [];
      if (!casinos.isTrusted(operator, `${roundId} ${uid}`)) return [];
      const [at, amount] = [when.toISOString(), stakeOf(player, turn)];
      return [record({ at, type: 'debit', operatorId, uid, userKey, tableId, roundId, amount })];
    },
    settle(bet: Transaction, turn: number, when = new Date()) {
      const amount = Number((bet.amount * (inTurn(RETURNS, turn) ?? 0)).toFixed(2));
      return record({ ...bet, at: when.toISOString(), type: 'credit', amount });
    },
    refund: (bet: Transaction) =>
      record({ ...bet, at: new Date().toISOString(), type: 'rollback' }),
  };
}

export type Wallet = ReturnType<typeof createWallet>;
