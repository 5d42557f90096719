import { utcOf } from '../../../core/loose';
import { isoOf } from '../../../core/time';
import { asText, isBlank, type Values } from '../../../core/values';
import { SYSTEM_NAME } from '../../../domain/live/wire';
import { COMMAND_LINE } from '../../context';
import { untyped } from '../../db/database';
import { cutoffOf } from '../../store/activity';
import { passOver } from '../chat-flags/following';
import { HISTORY, storeMessages, type NewMessage } from '../chat/messages';
import { finding, notBrought, quoted } from './findings';
import { CHAT, recordList, type Pull, type RecordList } from './lists';
import { PULL } from './marks';
import { endOfRoom } from './placing';
import { asStoredText, asWhole, keptId, readRecord } from './readRecord';
import { collect } from './source/collect';
import { idIn, placeById } from './source/records';
import { notingIn, writing } from './writing';

const AT_A_TIME = 500;

/** Chat History, and the blocks that its rows show, which no other call lists. */
export async function readChat(pull: Pull) {
  const history = recordList(pull, CHAT);
  const blocks = recordList(pull, 'chat-blocks', { sameBy: ['playerId', 'partnerId'] });
  const cutoff = cutoffOf(pull.context, 'chat');
  const startDate = cutoff ? isoOf(cutoff) : undefined;
  if (startDate)
    history.staged.note(finding('note', `Messages before ${startDate} are past the retention`));
  const seen = new Set<string>();
  await collect(pull, history, {
    path: `/${CHAT}`,
    // The oldest come first, so that new messages move no page.
    order: 'date',
    query: { startDate, endDate: isoOf(Date.now()) },
    keyName: 'id',
    mayLack: true,
    placeOf: placeById,
    sourceOf(raw) {
      history.highest = Math.max(history.highest, keptId(raw) ?? 0);
      const [partnerId, playerId] = [asWhole(raw.partnerId), asStoredText(raw.playerId ?? raw.uid)];
      const player = `${partnerId} ${playerId}`;
      const isBlocked = ['1', 'true'].includes(asText(raw.chatBlock));
      if (playerId && partnerId !== undefined) seen.add(player);
      if (isBlocked && seen.has(player)) blocks.staged.add(player, { partnerId, playerId });
      return idIn(raw);
    },
  });
  // Of a player whose messages are gone, nothing says that the block is.
  blocks.covers = (player) => seen.has(player);
  return { history, blocks };
}

/** The base API gives no type. It shows in whether there is a player, and in the name. */
function typeOf({ type, playerId, playerName }: Values) {
  if (['user', 'admin', 'system'].includes(asText(type))) return type;
  if (playerName === SYSTEM_NAME) return 'system';
  return isBlank(playerId) ? 'admin' : 'user';
}

/** Messages never change, so only new ones are stored. Like all chat, they are audited only by number. */
export async function bringChat(pull: Pull, list: RecordList): Promise<void> {
  const [{ context }, { staged, resource }] = [pull, list];
  const history = untyped(context.database.reader).selectFrom(HISTORY);
  let done = 0;
  for (const batch of staged.batches(AT_A_TIME)) {
    const idOf = (source: string) => `${PULL} ${source}`;
    const known = history.select('messageId').where(
      'messageId',
      'in',
      batch.map(({ source }) => idOf(source)),
    );
    const stored = new Set((await known.execute()).map(({ messageId }) => messageId));
    const messages = batch.flatMap(({ source, raw }): NewMessage | [] => {
      const say = notingIn(pull, list, source);
      const message = { ...raw, playerId: raw.playerId ?? raw.uid, date: utcOf(raw.date) };
      const { record, findings } = readRecord(resource, { ...message, type: typeOf(message) });
      findings.forEach(say);
      if (!isBlank(raw.type) && raw.type !== record.type)
        say(
          finding(
            'converted',
            `The value ${quoted(raw.type)} is now ${quoted(record.type)}`,
            'type',
          ),
        );
      const lacking = ['date', 'tableId'].find((name) => record[name] === null);
      if (lacking) say(notBrought(`it has no ${lacking}`, lacking));
      return lacking || stored.has(idOf(source)) ? [] : { ...record, messageId: idOf(source) };
    });
    list.created += messages.length;
    if (messages[0] && !pull.dryRun) {
      await writing(pull, () => storeMessages(context, messages, endOfRoom(list.highest)));
      await writing(pull, () => passOver(context, endOfRoom(list.highest)));
    }
    pull.teller.progress(`Bringing ${CHAT}`, (done += batch.length), staged.count);
  }
  if (list.created > 0 && !pull.dryRun)
    await context.note(COMMAND_LINE, PULL, { resource: CHAT, details: { messages: list.created } });
}
