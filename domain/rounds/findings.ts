import { groupedBy } from '../../core/values';
import { callOf, type Call } from './calls';
import { inOrder } from './occurrences';
import type { CallFacts, Finding, Logged } from './wire';

interface Step<Entry = Logged> extends Call {
  entry: Entry;
  answer: CallFacts['answer'];
}

/** The wallet's side alone, although it may quote the request. */
const isReply = ({ says, hasRequest, reply }: Call) =>
  says === 'reply' || (!hasRequest && (reply === 'logged' || reply === 'unclear'));

const isSending = (call: Call) => !isReply(call) && (call.hasRequest || call.says === 'retry');

/** The steps of each call. A debit and its rollback may share a transaction id, and are two. */
function callsAmong(steps: Step[]): Step[][] {
  const transactions = groupedBy(steps, (step) => step.entry.transactionId ?? step);
  return [...transactions.values()].flatMap((own) => {
    if (own.length === 1) return [own];
    const nameOf = ({ kind, url, entry }: Step) =>
      kind === 'unknown' ? url || entry.message : kind;
    let asked = own.find((step) => !isReply(step));
    const calls = groupedBy(own, (step) => {
      if (!isReply(step)) asked = step;
      else if (step.kind === 'unknown' && asked) {
        step.kind = asked.kind;
        return nameOf(asked);
      }
      return nameOf(step);
    });
    return [...calls.values()];
  });
}

function answerTo(call: Step[], strayReplies: Step[]): CallFacts['answer'] {
  if (call.some(({ reply }) => reply === 'logged')) return 'logged';
  const mayBeAnswered = ({ reply, says }: Step) =>
    reply === 'unclear' || (says === 'reply' && reply !== 'failed');
  const mayAnswer = (stray: Step) =>
    call.some(
      ({ kind, entry }) =>
        [kind, 'unknown'].includes(stray.kind) &&
        stray.entry.timestamp >= entry.timestamp &&
        (stray.entry.transactionId === null || entry.transactionId === null),
    );
  const wasSent = call.some((step) => step.hasRequest || step.reply === 'failed');
  return wasSent && !call.some(mayBeAnswered) && !strayReplies.some(mayAnswer)
    ? 'missing'
    : 'unknown';
}

function repetitionIn(call: Step[]): Finding['kind'] | undefined {
  if (call.length === 1) return undefined;
  const [first, second, third] = call.filter(isSending);
  if (first && second) {
    // A bare request, and then the same with its reply: that may be one call, logged before and after.
    const sides = [first.reply, second.reply];
    const isPair = sides.includes('none') && sides.some((reply) => reply !== 'none');
    const isRetry = first.says === 'retry' || second.says === 'retry';
    return isPair && !third && !isRetry ? 'possibly-repeated' : 'repeated';
  }
  const rest = call.filter((step) => !isSending(step));
  const texts = new Set(rest.map(({ entry }) => entry.message));
  const isRetried = first?.says === 'retry';
  return texts.size < rest.length || (isRetried && rest.some((step) => !isReply(step)))
    ? 'possibly-repeated'
    : undefined;
}

/** Only the newest can answer anything that an earlier one can, so few need be kept. */
const strayRepliesIn = (calls: Step[][]) => {
  const strays = calls.filter((call) => call.every(isReply)).flat();
  const byTime = strays.sort((a, b) => inOrder(a.entry, b.entry));
  return [
    ...new Map(byTime.map((step) => [`${step.kind} ${!step.entry.transactionId}`, step])).values(),
  ];
};

/** Reads one player's entries of one round, which are in order. */
export function readEntries<Entry extends Logged>(logged: Entry[]) {
  const steps = logged.map((entry): Step<Entry> =>
    Object.assign(callOf(entry), { entry, answer: 'unknown' as const }),
  );
  const calls = callsAmong(steps);
  const [findings, strayReplies] = [[] as Finding[], strayRepliesIn(calls)];
  for (const call of calls) {
    const [answer, kind] = [answerTo(call, strayReplies), call[0]?.kind];
    for (const step of call) step.answer = answer;
    const found = [
      kind === 'debit' && answer === 'missing' && ('unanswered-debit' as const),
      kind === 'rollback' && kind,
      repetitionIn(call),
    ];
    const transactionId = call[0]?.entry.transactionId ?? null;
    for (const each of found)
      if (each)
        findings.push({ kind: each, transactionId, entryIds: call.map(({ entry }) => entry.id) });
  }
  const entries = steps.map(({ entry, kind, answer, amount, currency }) =>
    Object.assign({}, entry, { kind, answer, amount, currency }),
  );
  return { entries, findings };
}
