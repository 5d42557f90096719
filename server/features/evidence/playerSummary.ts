import { asText } from '../../../core/values';
import type { ChatFlag } from '../../../domain/chat-flags/wire';
import { KINDS } from '../../../domain/grants/columns';
import type { LedgerGrant } from '../../../domain/grants/wire';
import type { BlockState } from '../../../domain/live/wire';
import type { Part } from '../../../domain/players/pages';
import type { ChatItem } from '../../../domain/players/story';
import type { Player } from '../../../domain/players/wire';
import { inOrder } from '../../../domain/rounds/occurrences';
import { asLogged, type Finding, type RoundEntry } from '../../../domain/rounds/wire';
import { list, markup, said, table, time } from './html';
import { WITHOUT_INTERNAL, withoutOthers, type Pack } from './pack';
import { ENTRY_COLUMNS, finding, MISSING, named, section } from './sections';

export interface PlayerEvidence extends Player {
  operatorName: string | null;
  start: string;
  end: string;
  internal: boolean;
  withoutRight: Part[];
  pastRetention: Part[];
  rounds: {
    roundId: string | null;
    findings: Finding[];
    entries: (RoundEntry & { roundId: string | null })[];
  }[];
  messages: ChatItem[];
  grants: LedgerGrant[];
  flags: ChatFlag[];
  block: BlockState | null;
}

function titleOf(part: Part) {
  if (part === 'logs') return 'Log entries';
  if (part === 'chat' || part === 'flags') return part === 'chat' ? 'Chat' : 'Flags';
  return `${KINDS[part].label} grants`;
}

const blockOf = ({ chatBlock, blockUntil, blockReason }: BlockState) => [
  chatBlock ? 'Blocked' : 'Not blocked',
  blockUntil && [' until ', time(blockUntil)],
  blockReason && [': ', said(blockReason)],
];

const chat = (items: ChatItem[]) =>
  table(items, {
    'Time (UTC)': ({ at }) => time(at),
    Table: ({ tableId, tableName }) => said(named(tableName, tableId)),
    Dealer: ({ dealerName }) => said(dealerName),
    Message: ({ message }) => said(message),
  });

const grants = (items: LedgerGrant[]) =>
  table(items, {
    'Time (UTC)': ({ createdAt }) => time(createdAt),
    Provider: ({ kind }) => KINDS[kind].label,
    Delivery: ({ delivery }) => delivery,
    Terms: ({ terms }) =>
      said(
        Object.entries(terms)
          .flatMap(([name, value]) =>
            /^(operator|player)Id$/.test(name) ? [] : `${name} ${asText(value)}`,
          )
          .join(', '),
      ),
  });

const flags = (items: ChatFlag[]) =>
  table(items, {
    'Time (UTC)': ({ at }) => time(at),
    Kind: ({ kind }) => kind,
    Message: ({ message }) => said(message),
    Outcome: ({ state, outcome, note }) => [outcome ?? state, note && [': ', said(note)]],
  });

export function playerSummary(evidence: PlayerEvidence): Pack {
  const { playerId, operatorId, operatorName, rounds, messages, internal, block, withoutRight } =
    evidence;
  const entries = rounds.flatMap((round) => round.entries).sort(inOrder);
  const findings = rounds.flatMap(({ roundId, findings: own }) =>
    own.map((each) => [finding(each), roundId && markup`, round ${said(roundId)}`]),
  );
  const part = <Item>(name: Part, items: Item[]) => ({
    items,
    missing: withoutRight.includes(name)
      ? ('no-right' as const)
      : evidence.pastRetention.includes(name)
        ? ('retention' as const)
        : undefined,
  });
  const hasGrants = withoutRight.every((name) => !(name in KINDS));
  return {
    title: `Evidence for player ${playerId}`,
    about: [
      ['Operator', said(named(operatorName, operatorId))],
      ['Names in the chat', [...new Set(messages.map(({ playerName }) => playerName))].join(', ')],
      ['From (UTC)', time(evidence.start)],
      ['To (UTC)', time(evidence.end)],
      ['In the chat today', block && blockOf(block)],
    ],
    body: [
      markup`<h2>The period</h2>\n`,
      section('What stands out', part('logs', findings), list),
      section('Log entries', part('logs', entries), (items) =>
        table(items, { ...ENTRY_COLUMNS, Round: ({ roundId }) => said(roundId) }),
      ),
      section("The player's messages", part('chat', messages), chat),
      (hasGrants || evidence.grants.length > 0) &&
        section('Grants', { items: evidence.grants }, grants),
      internal && section('Flags', part('flags', evidence.flags), flags),
    ],
    leftOut: [
      withoutOthers('this one'),
      "Staff's and the game's messages, which a round's pack has.",
      !internal && WITHOUT_INTERNAL,
      ...withoutRight.map(
        (name) => (internal || name !== 'flags') && `${titleOf(name)}: ${MISSING['no-right']}`,
      ),
      ...evidence.pastRetention.map((name) => `${titleOf(name)}: ${MISSING.retention}`),
    ],
    files: [
      { name: 'entries.json', holds: 'The log entries', items: entries.map(asLogged) },
      { name: 'chat.json', holds: "The player's messages", items: messages },
      { name: 'grants.json', holds: 'Free spins and chips', items: evidence.grants },
      ...(internal ? [{ name: 'flags.json', holds: 'Flags', items: evidence.flags }] : []),
    ],
  };
}
