import type { Transaction } from '../controls';
import type { Casinos } from './casinos';
import type { Mirror, Outbox } from './platform';
import { inTurn, PLAYERS, type Player } from './players';

const CURRENCY = 'EUR';
const OPENING_BALANCE = 1000;
const REMEMBERED = 100;
/** What a bet returns, as a multiple of its stake. */
const RETURNS = [2, 0, 0, 3, 0, 2, 0];

/** What goes wrong with a debit: no reply comes, or it is sent and taken twice. */
export type Mishap = 'no-reply' | 'twice';

/** As careless as a real engine's, so that there is something to blank and to erase. */
function personOf({ operatorId, uid }: Pick<Player, 'operatorId' | 'uid'>) {
  const seat = PLAYERS.findIndex((each) => each.operatorId === operatorId && each.uid === uid);
  const firstName = PLAYERS[seat]?.name;
  return { firstName, email: `player${uid}@example.com`, ip: `192.0.2.${seat + 10}` };
}

/** Moves players' money, and logs each call that a real engine would make to the operator. */
export function createWallet(mirror: Mirror, casinos: Casinos, logs: Outbox) {
  const balances = new Map<string, number>();
  const recent: Transaction[] = [];

  function record(entry: Omit<Transaction, 'transactionId'>, mishap?: Mishap): Transaction {
    const { at, type, operatorId, uid, userKey, tableId, roundId, amount } = entry;
    const transactionId = `${roundId}-${uid}-${type}`;
    const change = type === 'debit' ? -amount : amount;
    const before = Math.max(balances.get(uid) ?? OPENING_BALANCE, -change);
    const balance = Number((before + change).toFixed(2));
    balances.set(uid, balance);

    const operator = mirror.get('operators', operatorId);
    const [url, secret] = [operator?.[`${type}Url`], operator?.secret];
    const money = { amount, currency: CURRENCY };
    const body = {
      uid,
      tableId,
      roundId,
      transactionId,
      ...money,
      player: personOf(entry),
      secret,
    };
    const inTransaction = {
      original_input: { url, body },
      original_output:
        mishap === 'no-reply'
          ? { error: 'ETIMEDOUT' }
          : { original_response: { status: 'ok', balance, currency: CURRENCY } },
    };
    const keys = { operatorId, uid, userKey, tableId, roundId, transactionId };
    const id = mishap === 'twice' ? `${transactionId}-again` : transactionId;
    logs.add({ id, at, ...keys, message: type, details: { inTransaction } });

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
    bet(player: Player, roundId: string, turn: number, when = new Date(), mishap?: Mishap) {
      const { operatorId, uid, userKey, tableId } = player;
      const operator = mirror.get('operators', operatorId);
      if (!operator || operator.suspended) return [];
      if (mirror.all('state')[0]?.isHalfPaused && !operator.workOnHalfPause) return [];
      if (!casinos.isTrusted(operator, `${roundId} ${uid}`)) return [];
      const [at, amount] = [when.toISOString(), stakeOf(player, turn)];
      const debit = {
        at,
        type: 'debit' as const,
        operatorId,
        uid,
        userKey,
        tableId,
        roundId,
        amount,
      };
      if (mishap === 'twice') record(debit);
      return [record(debit, mishap)];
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
