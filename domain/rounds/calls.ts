import { objectIn } from '../../core/json';
import { asObject, asText, isBlank, isKey, isObject } from '../../core/values';
import type { CallFacts, CallKind, Logged } from './wire';

// Logs are free-form. This reads from one entry only what it shows. The manual states the same rules.

export interface Call extends Omit<CallFacts, 'answer'> {
  url: string;
  hasRequest: boolean;
  /** `failed` is an empty reply or only an error, and `unclear` one of an unknown shape. */
  reply: 'none' | 'failed' | 'unclear' | 'logged';
  /** Its message says which it is. */
  says?: 'request' | 'reply' | 'retry';
}

const anyOf = (words: string) => new RegExp(`(?<![a-z])(?:${words})(?![a-z])`);

const ROLLBACK = anyOf(
  'roll.?back|rolled.back|refund(?:ed)?|reversal|^cancel$|cancel.?(?:bet|debit|transaction)',
);
const DEBIT = anyOf('debit(?:ed)?|bet|withdraw(?:al)?');
const CREDIT = anyOf('credit(?:ed)?|win|deposit|payout');
const SAYINGS = [
  ['retry', anyOf('retry|retried|retrying|resent|repeat(?:ed)?')],
  ['reply', anyOf('response|reply|answer')],
  ['request', anyOf('request')],
] as const;
const NO_REPLY = anyOf('(?:no|without|missing)(?: an?)? (?:response|reply|answer)|timed? ?out');

const wordsOf = (text: string) => text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();

function kindIn(words: string): CallKind | undefined {
  if (ROLLBACK.test(words)) return 'rollback';
  const [isDebit, isCredit] = [DEBIT.test(words), CREDIT.test(words)];
  if (isDebit === isCredit) return undefined;
  return isDebit ? 'debit' : 'credit';
}

/** A host's name, such as `bet.example`, says nothing about the call. */
const lastSegmentOf = (url: string) =>
  url
    .replace(/^\w+:\/\/[^/]*|[?#].*/gs, '')
    .split('/')
    .findLast(Boolean) ?? '';

function replyIn(output: unknown): Call['reply'] {
  if (output === undefined) return 'none';
  if (!isObject(output)) return isBlank(output) ? 'failed' : 'unclear';
  if (!isBlank(output.original_response) || !isBlank(output.body)) return 'logged';
  const isOther = ([name, value]: [string, unknown]) =>
    !isBlank(value) && !/^err|timeout/i.test(name);
  return Object.entries(output).some(isOther) ? 'unclear' : 'failed';
}

function sidesOf(details: unknown) {
  const { inTransaction, request, response } = asObject(details);
  if (!isObject(inTransaction)) {
    const output = response === undefined ? undefined : { body: response };
    return { input: request, body: asObject(request).body ?? request, output };
  }
  const { original_input: input, original_output: output } = inTransaction;
  const { body, original_request: original } = asObject(input);
  return { input, body: body ?? asObject(asObject(original).data).softswiss, output };
}

/** What the wallet answered, as far as the entry shows it. */
export function replyOf(details: unknown): string {
  const { original_response: response, body } = asObject(sidesOf(details).output);
  const reply = isBlank(response) ? body : response;
  return typeof reply === 'object' && reply !== null ? JSON.stringify(reply) : asText(reply);
}

export function callOf({ message, details }: Pick<Logged, 'message' | 'details'>): Call {
  const { input, body, output } = sidesOf(details);
  const [words, url] = [wordsOf(message), asText(asObject(input).url)];
  const { amount, currency } = objectIn(body) ?? {};
  const [reply, hasFailed] = [replyIn(output), NO_REPLY.test(words)];
  const says = SAYINGS.find(([, pattern]) => pattern.test(words))?.[0];
  return {
    kind: kindIn(words) ?? kindIn(wordsOf(lastSegmentOf(url))) ?? 'unknown',
    amount: isKey(amount) ? String(amount) : undefined,
    currency: typeof currency === 'string' && currency ? currency : undefined,
    url,
    hasRequest: !isBlank(input),
    reply: reply === 'none' && hasFailed ? 'failed' : reply,
    says: says === 'reply' && hasFailed ? undefined : says,
  };
}
