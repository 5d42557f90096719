import { sortForm } from '../../../core/dictionary';
import { asText } from '../../../core/values';
import { eraserOf } from '../../../domain/players/eraser';
import type { LogEntry } from '../../../domain/players/story';
import { SERVER, type Context } from '../../context';
import { BRIEF, untyped, type Db } from '../../db/database';
import { inSteps, sideWrite, type Steps } from '../../engine/sideWrite';
import { inBatches, takingTurns } from '../../pace';
import { takeIds } from '../../store/activity';
import { ERASED_MESSAGE, HISTORY } from '../chat/messages';
import { BLOCKS } from '../logs/blocks';
import { eachOfPlayer } from '../logs/reading';
import { rewriteBlocks } from '../logs/writing';
import { blankPlace, keptCalls } from './records';
import { PREFERENCES } from '../preferences/store';
import { removeSaved, savedAbout } from './savedFilters';
import { erasuresIn, type ErasureRow } from './store';
import { isBlank, pagesOfMessages } from './traces';

// Chat and logs have a writer of their own, and can be many. So they are blanked once the erasure is
// recorded, in small steps. Any instance may do that, and again, so a kill only delays it.

export const FINISH = 'players.finish-erasure';

export interface Todo {
  names: string[];
  /** The ids of others' messages that name the player. */
  mentions: number[];
}

const [MESSAGES_AT_A_TIME, BLOCKS_AT_A_TIME] = [10, 20];

async function* stepsOf(
  context: Context,
  { operatorId, playerId, upTo }: ErasureRow,
  todo: Todo,
): Steps {
  const [{ database }, player] = [context, { operatorId, playerId }];
  const eraser = eraserOf(player, todo.names, context.settings.personalKeys);
  const messages = (db: Db) => untyped(db).updateTable(HISTORY);
  const inChat = (write: (db: Db) => Promise<unknown>) => async (db: Db) => {
    await takeIds(db, HISTORY, 0);
    await database.overwriting(db, () => write(db), context.tables.get(HISTORY));
  };

  // A batch that has not heard of the erasure holds one of these until it is stored.
  for (const table of [HISTORY, BLOCKS.name]) yield (db) => takeIds(db, table, 0);

  for await (const page of pagesOfMessages(database.reader, player)) {
    const due = page.filter((row) => !isBlank(row) && Number(row.date) <= upTo).map(({ id }) => id);
    for (const ids of inBatches(due, MESSAGES_AT_A_TIME))
      yield inChat((db) => messages(db).set(ERASED_MESSAGE).where('id', 'in', ids).execute());
  }
  for (const ids of inBatches(todo.mentions, MESSAGES_AT_A_TIME)) {
    yield inChat(async (db) => {
      const rows = untyped(db).selectFrom(HISTORY).select(['id', 'message']).where('id', 'in', ids);
      for (const row of await rows.execute()) {
        const message = eraser.inText(asText(row.message));
        await messages(db)
          .set({ message, message_folded: sortForm(message) })
          .where('id', '=', row.id)
          .execute();
      }
    });
  }

  for (const key of await savedAbout(database.reader, eraser)) {
    yield async (db) => {
      await takeIds(db, PREFERENCES.name, 0);
      await database.overwriting(db, () => removeSaved(db, eraser, key));
    };
  }

  const [blocks, own] = [new Set<number>(), new Set<string>()];
  await eachOfPlayer({ context, db: database.reader }, player, (entry, block) => {
    if (Date.parse(entry.timestamp) > upTo || eraser.inLog(entry) === entry) return;
    blocks.add(block.id);
    own.add(entry.id);
  });
  const turn = (entry: LogEntry) => (own.has(entry.id) ? eraser.inLog(entry) : entry);
  for (const ids of inBatches(blocks, BLOCKS_AT_A_TIME))
    yield (db) => database.overwriting(db, () => rewriteBlocks(database, db, ids, turn));
}

async function sweepAll(context: Context) {
  const open = erasuresIn(context.database.reader).selectAll().where('isFinished', '=', 0);
  for (const row of await open.orderBy('id').modifyEnd(BRIEF).execute()) {
    const todo = JSON.parse(row.todo ?? '') as Todo;
    if (!(await inSteps(context, stepsOf(context, row, todo)))) return;
    // The commands have a file of their own on SQLite, which the erasure's transaction did not reach.
    for (const place of keptCalls(eraserOf(row, todo.names), context.secretKey))
      await sideWrite(context, 'commands', (db) => blankPlace({ db }, place, true));
    await context.submit(SERVER, FINISH, { id: row.id });
  }
}

const inTurn = takingTurns(1);

/** Finishes every erasure that is recorded by now. */
export const sweep = (context: Context) => inTurn(context, () => sweepAll(context));
