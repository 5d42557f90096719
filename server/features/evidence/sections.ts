import { replyOf } from '../../../domain/rounds/calls';
import { plainDigits } from '../../../core/numbers';
import { asText, groupedBy } from '../../../core/values';
import { amountsOf } from '../../../domain/limits/amounts';
import { limitTypeName } from '../../../domain/limits/limit';
import type {
  DealerStretch,
  Finding,
  Missing,
  Occurrence,
  Part,
  RoundEntry,
  RoundLimit,
  RoundPlayer,
  Said,
  TableCommand,
} from '../../../domain/rounds/wire';
import { facts, list, markup, note, said, table, time, type Content } from './html';

// The summary's sections. Like every exported file, it is in English.

const FINDINGS: Record<Finding['kind'], string> = {
  'unanswered-debit': 'A debit without an answer',
  rollback: 'A rollback',
  repeated: 'A repeated transaction',
  'possibly-repeated': 'A transaction that was either repeated or logged twice',
};

export const MISSING: Record<Missing, string> = {
  'no-right': 'Left out, because whoever made this pack may not export it.',
  'no-table': 'Unknown, because the log entries name no table.',
  'not-recorded': 'Not recorded at that time.',
  retention: 'This is older than the retention, so some or all of it may have been removed.',
};

const GAPS = {
  engine: 'the game back end did not answer',
  unreported: 'the game back end did not report this table',
  unwatched: 'Pitboss was not watching',
  unrecorded: 'nothing was recorded',
};

const COMMANDS: Record<TableCommand['action'], string> = {
  close: 'Close table',
  open: 'Open table',
  'cancel-round': 'Cancel round',
  'logout-croupier': 'Logout croupier',
};

const ANSWERS = { logged: 'Logged', missing: 'Missing', unknown: 'Unknown' };

/** The whole of it is in the entries' file. */
const MOST_OF_A_REPLY = 200;

export const named = (name: string | null, id: number) => (name ? `${name} (${id})` : `${id}`);

export const finding = ({ kind, transactionId }: Finding) =>
  markup`<strong>${FINDINGS[kind]}</strong>${transactionId && markup`: transaction ${said(transactionId)}`}`;

export const ENTRY_COLUMNS: Record<string, (entry: RoundEntry) => Content> = {
  'Time (UTC)': ({ timestamp }) => time(timestamp),
  Message: ({ message }) => said(message),
  Transaction: ({ transactionId }) => said(transactionId),
  Amount: ({ amount, currency }) => amount && said(`${amount} ${currency ?? ''}`),
  "Wallet's reply": ({ answer, details }) => {
    if (answer === 'missing') return markup`<strong>${ANSWERS[answer]}</strong>`;
    const reply = Array.from(replyOf(details).slice(0, 2 * MOST_OF_A_REPLY + 1));
    const shown = reply.slice(0, MOST_OF_A_REPLY).join('') + (reply[MOST_OF_A_REPLY] ? '…' : '');
    return shown ? said(shown) : ANSWERS[answer];
  },
};

export function section<Item>(
  title: string,
  { items, missing, more }: Part<Item>,
  show: (items: Item[]) => Content,
) {
  const isEmpty = items.length === 0 && !missing;
  return [
    markup`<h3>${title}</h3>\n`,
    show(items),
    note(missing ? MISSING[missing] : isEmpty && 'None.'),
    note(more && 'There are more than a pack holds. The later ones are left out.'),
  ];
}

const dealers = (items: DealerStretch[]) =>
  table(items, {
    Dealer: (each) =>
      each.kind === 'gap' ? `Unknown: ${GAPS[each.cause]}` : said(each.dealerName ?? 'Nobody'),
    'From (UTC)': ({ startedAt }) => time(startedAt),
    'To (UTC)': ({ endedAt }) => (endedAt ? time(endedAt) : 'Not ended'),
  });

const commands = (items: TableCommand[]) =>
  table(items, {
    'Time (UTC)': ({ at }) => time(at),
    Command: ({ action, roundId }) => [COMMANDS[action], ' ', said(roundId)],
    Outcome: ({ confirmed }) => (confirmed ? 'Confirmed' : 'Not confirmed'),
    'Audit entry': ({ id }) => id,
    ...(items.some(({ actor }) => actor) && {
      By: ({ actor }) => said(actor),
      Reason: ({ reason }) => said(reason),
    }),
  });

function writerOf({ type, playerName, playerId, toDealer }: Said) {
  if (type === 'user') return [said(playerName), ' (', said(playerId), ')'];
  return type === 'system'
    ? 'The game'
    : [said(playerName), toDealer ? ' (staff, to the dealer)' : ' (staff)'];
}

const chat = (items: Said[]) =>
  table(items, {
    'Time (UTC)': ({ date }) => time(date),
    From: writerOf,
    Message: ({ message }) => said(message),
  });

function amounts({ settings }: RoundLimit) {
  const tabs = groupedBy(amountsOf(settings), ([path]) => path.split('.')[0]);
  const textOf = ([path, amount]: [string, number]) =>
    `${path.replace(/^[^.]*\.\d*/, '')} ${plainDigits(amount)}`.trim();
  return (
    [...tabs].map(([tab, own]) => `${tab}: ${own.map(textOf).join(', ')}`).join('\n') ||
    asText(settings)
  );
}

const limits = (items: RoundLimit[], players: RoundPlayer[]) =>
  table(items, {
    Operator: ({ operatorId }) =>
      said(
        named(
          players.find((each) => each.operatorId === operatorId)?.operatorName ?? null,
          operatorId,
        ),
      ),
    Currency: ({ currency, limitType }) => `${currency}\n${limitTypeName(limitType)}`,
    Amounts: (limit) => [
      amounts(limit),
      limit.changedAt &&
        markup`\n<strong>Changed during the round, at ${time(limit.changedAt)}</strong>`,
    ],
  });

const whoIs = ({ playerId, operatorId, operatorName }: RoundPlayer) =>
  markup`${said(playerId)} of ${said(named(operatorName, operatorId))}`;

export function occurrence(each: Occurrence, title: string): Content {
  const { tableId, tableName, startedAt, endedAt, players, withoutTable } = each;
  const findings = players.flatMap((player) =>
    player.findings.map((found) => markup`${finding(found)}, player ${whoIs(player)}`),
  );
  return [
    markup`<h2>${title}</h2>\n`,
    facts([
      ['Table', tableId === null ? 'Unknown' : said(named(tableName, tableId))],
      ['First entry (UTC)', time(startedAt)],
      ['Last entry (UTC)', time(endedAt)],
    ]),
    note(
      tableId !== null &&
        withoutTable > 0 &&
        `Entries that do not name the table: ${withoutTable}.`,
    ),
    section('What stands out', { items: findings }, list),
    players.map((player) => [
      markup`<h3>Player ${whoIs(player)}</h3>\n`,
      table(player.entries, ENTRY_COLUMNS),
    ]),
    section('Dealer', each.dealer, dealers),
    section('Commands', each.commands, commands),
    section('Chat', each.chat, chat),
    section('Limits at the first entry', each.limits, (items) => limits(items, players)),
  ];
}
