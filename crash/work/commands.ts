import type { AuditEntry } from '../../core/audit/wire';
import { nameOf, type Call } from '../api';
import { eventually, need, needSame } from '../expect';
import { needOverview, type Message } from './overview';
import { addTables, range, untilKilled, type Floor, type Workload } from './workload';

/** Many, since a table whose command was cut off takes no other until that one's lease has run out. */
const TABLES = range(8, 101);
const ACTIONS = ['close', 'open', 'cancel-round', 'chat'] as const;
/** What the repeat of a command that was cut off may get: unconfirmed, or too late. */
const NOT_CONFIRMED = [502, 503];

interface Command extends Call {
  action: (typeof ACTIONS)[number];
  tableId: number;
  /** It has had an answer, if only a failure. */
  isOver?: true;
}

const isOnlyOnce = ({ action }: Command) => action === 'cancel-round' || action === 'chat';
const isConfirmed = ({ after }: AuditEntry) => after?.confirmed !== false;

/** Gives commands to the game back end, and repeats those without an answer in the next round. */
export async function commands({ api, audit, standIn, tally, random }: Floor): Promise<Workload> {
  await addTables(api, TABLES);
  const given: Command[] = [];
  let checked = 0;
  const arrivalsOf = ({ tag }: Command) => standIn.commands.filter(({ reason }) => reason === tag);

  function nextCommand(): Command {
    const [action, tableId, tag] = [random.pick(ACTIONS), random.pick(TABLES), api.newTag()];
    const command = { kind: `command: ${action}`, tag, action, tableId };
    if (action === 'cancel-round')
      return { ...command, method: 'POST', path: `/tables/cancel-round/${tableId}` };
    if (action !== 'chat')
      return { ...command, method: 'PUT', path: `/tables/${tableId}/${action}Hand` };
    const body = { message: tag, tableIds: [tableId], type: 2 };
    return { ...command, path: '/admin-chat', body };
  }

  async function give(command: Command, failures?: number[]) {
    await api.send(command, failures);
    command.isOver = true;
  }

  const repeatOpen = () =>
    given.filter(({ isOver }) => !isOver).map((command) => give(command, NOT_CONFIRMED));

  function needArrivals() {
    for (const command of given) {
      const times = arrivalsOf(command).length;
      need(times > 0 || !command.answer, `${nameOf(command)} never reached the game back end`);
      need(times < 2 || !isOnlyOnce(command), `${nameOf(command)} arrived ${times} times`);
    }
  }

  /** `isClosed` says what a table's stored flag must be. */
  async function needFlags(source: string, isClosed: (tableId: number) => boolean) {
    const tables = await api.all<{ tableId: number; closed: unknown }>('/tables');
    for (const { tableId, closed } of tables.filter((table) => TABLES.includes(table.tableId)))
      needSame(`Table ${tableId} is closed, by ${source}`, Boolean(closed), isClosed(tableId));
  }

  const isClosedInAudit = (tableId: number) =>
    audit
      .inOrder()
      .filter(({ action, key }) => ['open', 'close'].includes(action) && key === String(tableId))
      .findLast(isConfirmed)?.action === 'close';

  const isClosedInGame = (tableId: number) =>
    standIn.commands
      .findLast((arrival) => arrival.tableId === tableId && /open|close/.test(arrival.path))
      ?.path.endsWith('close') ?? false;

  /** A command's entry, and what follows from it, may be written only after the restart. */
  async function needConsequences() {
    await audit.catchUp();
    const filter = TABLES.map((tableId) => `tableIds[]=${tableId}`).join('&');
    const messages = await api.all<Message>('/chat-history', filter);
    for (const command of given) {
      const [name, confirmed] = [nameOf(command), audit.of(command).filter(isConfirmed).length];
      need(confirmed > 0 || !command.answer, `${name} has no confirmed audit entry`);
      need(
        confirmed <= arrivalsOf(command).length,
        `${name} is audited more often than it arrived`,
      );
      if (command.action !== 'chat') continue;
      const stored = messages.filter(({ message }) => message === command.tag);
      needSame(`The stored messages of ${name}`, stored.length, confirmed);
    }
    await needOverview(api, TABLES, messages);
    await needFlags('the last confirmed order in the audit', isClosedInAudit);
  }

  const caller = () =>
    untilKilled(random, 60, async () => {
      const command = nextCommand();
      await give(command).finally(() => command.isSent && given.push(command));
    });

  return {
    work: () => [...repeatOpen(), caller(), caller()],
    async check() {
      const touched = given.slice(checked);
      checked = given.length;
      for (const command of touched) {
        if (!command.answer && arrivalsOf(command).length > 0)
          tally.call(command.kind, 'of those, done');
      }
      const last = touched.findLast((command) => command.answer && isOnlyOnce(command));
      if (last) await api.needSameAnswer(last);
      needArrivals();
      await eventually(needConsequences);
    },
    async settle() {
      await Promise.all(repeatOpen());
      await eventually(async () => {
        await needConsequences();
        for (const command of given) {
          const [times, entries] = [arrivalsOf(command).length, audit.of(command).length];
          const story = `arrived ${times} times, and has ${entries} audit entries`;
          need(entries >= Math.max(1, times), `${nameOf(command)} ${story}`);
        }
        await needFlags('the last order that the game back end got', isClosedInGame);
      });
      needArrivals();
    },
  };
}
