import type { KyselyPlugin, OperationNode, RootOperationNode, TableNode } from 'kysely';
import { HOUR_MS } from '../../core/time';
import type { Context, Job } from '../context';
import { committing, withPlugin } from '../db/afterCommit';
import type { Db } from '../db/database';
import { cutoffOf, type Kept } from '../store/activity';
import { auditedTransaction } from './audit/chain';
import { openAside } from './outbox/outbox';

type Write<Result> = (db: Db) => Promise<Result>;

/** What is written without an operation, since nobody asks for it and no rule could hold it. */
const PURPOSES = {
  /** Chat, logs and what was seen on the floor. They have a writer of their own. */
  activity: ({ database }, write) => committing(database.activity, write),
  /** Housekeeping, and what an outside system has said of a delivery. */
  upkeep: ({ database }, write) => committing(database.writer, write),
  /** Under the audit's lock, which every change to a user takes too. */
  'sign-in': ({ database }, write) => auditedTransaction(database, write),
  /** What is kept of past commands. In no transaction, since new ones would wait for that. */
  commands: async (context, write) => write(await openAside(context)),
} satisfies Record<string, <Result>(context: Context, write: Write<Result>) => Promise<Result>>;

function targetOf(node: RootOperationNode): OperationNode | undefined {
  if (node.kind === 'InsertQueryNode') return node.into;
  if (node.kind === 'UpdateQueryNode') return node.table;
  return node.kind === 'DeleteQueryNode' ? node.from.froms[0] : undefined;
}

const sparingRecords = ({ tables }: Context): KyselyPlugin => ({
  transformQuery({ node }) {
    const target = targetOf(node);
    const table =
      target?.kind === 'TableNode' && tables.get((target as TableNode).table.identifier.name);
    if (table && table.fields && !table.apart)
      throw new Error(`Only an operation changes ${table.name}`);
    return node;
  },
  transformResult: ({ result }) => Promise.resolve(result),
});

/** The only way to write besides `submit`. Its connection refuses to change an audited record. */
export const sideWrite = <Result>(
  context: Context,
  purpose: keyof typeof PURPOSES,
  write: Write<Result>,
) => PURPOSES[purpose](context, (db) => write(withPlugin(db, sparingRecords(context))));

/** Long work on chat or logs, as transactions so small that an incoming batch hardly waits. */
export type Steps = AsyncIterable<Write<unknown>>;

/** Says whether it got to the end before the shutdown. */
export async function inSteps(context: Context, steps: Steps): Promise<boolean> {
  for await (const step of steps) {
    if (context.stopping.aborted) return false;
    await sideWrite(context, 'activity', step);
  }
  return true;
}

export const retentionJob = (
  context: Context,
  kept: Kept,
  removing: (context: Context, cutoff: number) => Steps,
): Job => ({
  everyMs: HOUR_MS,
  async run() {
    const cutoff = cutoffOf(context, kept);
    if (cutoff) await inSteps(context, removing(context, cutoff));
  },
});
