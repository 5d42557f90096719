import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { callOf } from './calls';
import { readEntries } from './findings';
import { byPlayer, occurrencesOf, withGaps } from './occurrences';

const ASK = { original_input: { url: 'https://bet.example/v1/play', body: { amount: 5 } } };
const REPLY = { original_output: { original_response: { balance: 95 } } };
const [BOTH, FAILED] = [
  { ...ASK, ...REPLY },
  { ...ASK, original_output: { error: 'ETIMEDOUT' } },
];
const at = (hours: number) => new Date(Date.UTC(2026, 2, 1) + hours * 3_600_000).toISOString();

type Step = [message: string, inTransaction?: object, transactionId?: string | null];
const entryOf = ([message, inTransaction, transactionId = 't']: Step, place = 0) => ({
  id: `e${place}`,
  timestamp: at(0),
  operatorId: 1,
  uid: 'a',
  userKey: null,
  transactionId,
  message,
  details: inTransaction ? { inTransaction } : null,
});
const found = (steps: Step[]) => readEntries(steps.map(entryOf)).findings.map(({ kind }) => kind);

describe('findings', () => {
  // prettier-ignore
  it.each<[string, Step[], string[]]>([
    ['a lost bet', [['debit', BOTH]], []],
    ['no reply', [['debit', ASK]], ['unanswered-debit']],
    ['only an error', [['debit', FAILED], ['credit', BOTH, 'u']], ['unanswered-debit']],
    ['a timeout in words', [['debit', ASK], ['Debit: no response']], ['unanswered-debit']],
    ['a credit without a reply', [['credit', ASK]], []],
    ['no details', [['debit']], []],
    ['a reply of another shape', [['debit', { ...ASK, original_output: { status: 200 } }]], []],
    ['a request and its reply', [['debit', ASK], ['debit', REPLY]], []],
    ['a reply that is listed first', [['wallet said', REPLY], ['debit', ASK]], []],
    ['a reply that quotes the request', [['debit request', ASK], ['debit response', BOTH]], []],
    ['a reply without a transaction', [['debit', ASK], ['debit', REPLY, null]], []],
    ['the reply to another', [['debit', ASK], ['debit', REPLY, 'u']], ['unanswered-debit']],
    ['two bets', [['debit', BOTH], ['debit', BOTH, 'u'], ['debit', BOTH, null], ['debit', BOTH, null]], []],
    ['a debit and a credit of one id', [['debit', BOTH], ['credit', BOTH], ['balance', BOTH]], []],
    ['a rollback of the same id', [['debit', ASK], ['Rollback of debit', BOTH]], ['unanswered-debit', 'rollback']],
    ['the same twice', [['credit', BOTH], ['credit', BOTH]], ['repeated']],
    ['a retry after a timeout', [['debit', FAILED], ['debit', BOTH]], ['repeated']],
    ['two requests and no reply', [['debit', ASK], ['debit', ASK]], ['unanswered-debit', 'repeated']],
    ['what may be logged twice', [['debit', ASK], ['debit', BOTH]], ['possibly-repeated']],
    ['the same words twice', [['debit'], ['debit']], ['possibly-repeated']],
  ])('judges %s', (_, steps, wanted) => expect(found(steps)).toEqual(wanted));

  it.each([
    ['placeBet', '', 'debit'],
    ['Alphabet window', 'https://win.example/?do=debit', 'unknown'],
    ['POST', 'https://w.example/wallet/cancel?x=1', 'rollback'],
    ['bet and win', 'https://w.example/credit/', 'credit'],
    ['Round canceled', '', 'unknown'],
  ])('takes "%s" to %s as %s', (message, url, kind) => {
    expect(callOf(entryOf([message, { original_input: { url } }])).kind).toBe(kind);
  });
});

describe('one id at several places', () => {
  const seat = fc.record({
    hours: fc.constantFrom(0, 1, 30, 31),
    table: fc.constantFrom(1, 2, null),
    transactionId: fc.constantFrom('t', 'u', null),
  });

  it('keeps every entry once, and never joins two tables or two days', () => {
    const check = fc.property(fc.array(seat), (seats) => {
      const entries = seats.map(({ hours, ...own }, place) => ({
        ...entryOf(['debit'], place),
        ...own,
        timestamp: at(hours),
      }));
      const all = occurrencesOf(entries, ({ table }) => table);
      expect(new Set(all.flatMap((each) => each.entries))).toEqual(new Set(entries));
      expect(all.flatMap((each) => each.entries)).toHaveLength(entries.length);
      for (const { tableId, entries: own } of all) {
        expect(own.filter(({ table }) => table !== null && table !== tableId)).toEqual([]);
        expect(new Set(own.map(({ timestamp }) => timestamp.slice(0, 10))).size).toBe(1);
      }
    });
    fc.assert(check, { seed: 20 });
  });

  it("keeps operators' players apart, and joins a user key to its UID", () => {
    const fields = [{ userKey: 'k' }, { operatorId: 2 }, { uid: null, userKey: 'k' }];
    expect(byPlayer(fields.map((own) => ({ ...entryOf(['debit']), ...own })))).toMatchObject([
      { operatorId: 1, playerId: 'a', entries: { length: 2 } },
      { operatorId: 2, playerId: 'a', entries: { length: 1 } },
    ]);
  });

  it('fills the times of which nothing is recorded with gaps', () => {
    const ilze = { kind: 'session', dealerName: 'Ilze', startedAt: at(1), endedAt: at(2) } as const;
    const gap = (from, to) => ({
      kind: 'gap',
      cause: 'unrecorded',
      startedAt: at(from),
      endedAt: at(to),
    });
    expect(withGaps([ilze], at(0), at(3))).toEqual([gap(0, 1), ilze, gap(2, 3)]);
  });
});
