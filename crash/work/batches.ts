import { nameOf, type Call } from '../api';
import { need, needSame } from '../expect';
import { needOverview, type Message } from './overview';
import { altenteGrant, grantPath } from './providers';
import { addOperator, addTables, range, untilKilled, type Floor, type Workload } from './workload';

const SIZES = [1, 10, 10, 30, 30, 30, 100, 100, 300, 1000];
const CHAT_TABLES = range(3, 201);

interface Batch extends Call {
  /** What `find` gives once all of it is stored. */
  entries: string[];
}

/** One kind of the platform's incoming batches. */
interface Feed {
  next(tag: string): Omit<Batch, 'tag'>;
  /** The batch's entries that are stored. */
  find(batch: Batch): Promise<string[]>;
  /** Checks what is counted over all the batches so far. */
  needTotals?(batches: Batch[]): Promise<void>;
}

/** Sends batches, and after a restart sends the last ones again. */
function feeding({ api, tally, random }: Floor, feed: Feed): Workload {
  const sent: Batch[] = [];
  let checked = 0;

  async function needWhole(batch: Batch, found?: string[]) {
    const stored = found ?? (await feed.find(batch));
    needSame(`The number of entries of ${nameOf(batch)}`, stored.length, batch.entries.length);
    needSame(`The entries of ${nameOf(batch)}`, stored.sort(), batch.entries.toSorted());
  }

  async function sendAgain(batch: Batch, repeated: number) {
    const answer = await api.send(batch);
    needSame(
      `The answer to the repeat of ${nameOf(batch)}`,
      { stored: answer?.stored, repeated: answer?.repeated },
      { stored: batch.entries.length - repeated, repeated },
    );
  }

  return {
    work: () => [
      untilKilled(random, 250, async () => {
        const tag = api.newTag();
        const batch: Batch = { ...feed.next(tag), tag };
        const answer = await api.send(batch).finally(() => batch.isSent && sent.push(batch));
        needSame(`What ${nameOf(batch)} stored`, answer?.stored, batch.entries.length);
      }),
    ],
    async check() {
      const touched = sent.slice(checked);
      checked = sent.length;
      const acknowledged = touched.filter(({ answer }) => answer);
      for (const batch of acknowledged) await needWhole(batch);
      for (const batch of acknowledged.slice(-1)) await sendAgain(batch, batch.entries.length);
      for (const batch of touched.slice(acknowledged.length)) {
        const found = await feed.find(batch);
        if (found.length > 0) {
          await needWhole(batch, found);
          tally.call(batch.kind, 'of those, done');
        }
        await sendAgain(batch, found.length);
        await needWhole(batch);
      }
      await feed.needTotals?.(sent);
    },
    async settle() {
      for (const batch of sent) await needWhole(batch);
    },
  };
}

/** Each batch is one player's, at several tables. */
export async function chat(floor: Floor): Promise<Workload> {
  const { api, random } = floor;
  await addTables(api, CHAT_TABLES);
  const { id: operatorId } = await addOperator(api, 'Chatting');
  const messagesOf = (tag: string, size: number) =>
    range(size).map((index) => ({
      tableId: Number(CHAT_TABLES[index % CHAT_TABLES.length]),
      playerId: tag,
      message: `${tag} says ${index}`,
    }));
  const textOf = ({ tableId, message }: Message) => `${tableId} ${message}`;

  return feeding(floor, {
    next(tag) {
      const said = messagesOf(tag, random.pick(SIZES));
      const shared = { at: new Date().toISOString(), type: 'user', operatorId };
      const messages = said.map((each, index) => ({ ...each, ...shared, id: `${tag}-${index}` }));
      const path = '/platform/v1/chat-messages';
      return { kind: 'chat', path, body: { messages }, entries: said.map(textOf) };
    },
    find: async ({ tag }) =>
      (await api.all<Message>('/chat-history', `playerId=${tag}`)).map(textOf),
    async needTotals(batches) {
      const messages = batches.flatMap(({ tag, entries }) => messagesOf(tag, entries.length));
      await needOverview(api, CHAT_TABLES, messages);
      for (const batch of batches.slice(-2)) {
        const found = await api.count('/chat-history', `message=${batch.tag}`);
        needSame(`What a search finds of ${nameOf(batch)}`, found, batch.entries.length);
      }
    },
  });
}

interface Log {
  id: string;
  message: string;
  details: object;
}

export async function logs(floor: Floor): Promise<Workload> {
  const { api, random } = floor;
  const { id: operatorId } = await addOperator(api, 'Logging');
  const textOf = ({ id, message, details }: Log) => JSON.stringify([id, message, details]);

  return feeding(floor, {
    next(tag) {
      const shared = { at: new Date().toISOString(), operatorId, uid: tag, roundId: tag };
      const logs = range(random.pick(SIZES)).map((amount) => ({
        ...shared,
        id: `${tag}-${amount}`,
        message: 'debit',
        details: { inTransaction: { original_input: { body: { amount } } } },
      }));
      return { kind: 'logs', path: '/platform/v1/logs', body: { logs }, entries: logs.map(textOf) };
    },
    find: async ({ tag }) =>
      (await api.json<Log[]>(`/logger?operator=${operatorId}&uid=${tag}&roundId=${tag}`)).map(
        textOf,
      ),
  });
}

const PLAYED_GRANTS = 20;
const ROUNDS = 10_000;

/** Each batch says that all the players of one operator have played another round. */
export async function outcomes(floor: Floor): Promise<Workload> {
  const { api } = floor;
  const { id: operatorId } = await addOperator(api, 'Playing');
  const rows = range(PLAYED_GRANTS).map((row) => altenteGrant(operatorId, `player-${row}`, ROUNDS));
  await api.json(grantPath('altente', 'import'), rows);
  const readGrants = () =>
    api.all<{ referenceId: string; roundsLeft: number }>(
      '/altente-freespins',
      `operatorId=${operatorId}`,
    );
  const references = (await readGrants()).map(({ referenceId }) => referenceId);
  need(references.length === PLAYED_GRANTS, 'The grants to report on were not stored');
  const leftAfter = new Map<string, number>();

  return feeding(floor, {
    next(tag) {
      const roundsLeft = ROUNDS - leftAfter.size - 1;
      leftAfter.set(tag, roundsLeft);
      const outcomes = references.map((reference) => ({ reference, state: 'active', roundsLeft }));
      const path = '/platform/v1/freespin-outcomes';
      return { kind: 'outcomes', path, body: { outcomes }, entries: references };
    },
    find: async ({ tag }) =>
      (await readGrants())
        .filter(({ roundsLeft }) => roundsLeft <= Number(leftAfter.get(tag)))
        .map(({ referenceId }) => referenceId),
  });
}
