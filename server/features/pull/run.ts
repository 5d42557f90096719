import { Role } from '../../../core/access';
import { objectIn } from '../../../core/json';
import { StartError } from '../../settings';
import { countOf } from '../../store/pages';
import { rowsOf } from '../../store/query';
import { createBringer } from './bringing';
import { bringChat, readChat } from './chat';
import { finding, KINDS } from './findings';
import { bringGrants, readGrantLists } from './grantLists';
import { CHAT, type List, type Pull, type RecordList } from './lists';
import { changedHere, reconcile } from './localChanges';
import { asWhole } from './readRecord';
import { listed } from './report';
import { asFailure } from './source/client';
import { readFiles } from './source/files';
import { readRecordLists } from './source/records';
import { readTranslationLists } from './source/translations';

export const SHOWN_OF_A_SORT = 5;

const NOTES = {
  users:
    'Users come without passwords. An Admin sets one under Users, "Forgot password" mails a link to those with an e-mail address, and "pitboss user reset NAME" prints one',
  'help-texts': 'No call lists the help and tournament texts. Copy them under Localization',
  logs: 'No call lists the transaction logs. Keep the old back end for looking them up',
};

/** What the source says of something that is no list, if it answers. */
const ask = async ({ source }: Pull, path: string) =>
  objectIn(await source.json(path).catch(asFailure)) ?? {};

async function readSource(pull: Pull) {
  const { skip = [], stage } = pull;
  const note = (list: string, text: string) => stage.listOf(list).note(finding('note', text));
  const type = asWhole((await ask(pull, '/users/me')).type);
  if (type !== Role.Admin) {
    const cause = 'This user is no Admin of the source, and so may see only a part of its records';
    if (pull.prune) throw new StartError(`${cause}. --prune needs an Admin.`);
    stage.listOf('users').note(finding('left', cause), true);
  }
  const records = await readRecordLists(pull);
  const grants = await readGrantLists(pull, records);
  const chat = skip.includes(CHAT) ? undefined : await readChat(pull);
  const [files, texts] = [await readFiles(pull, records), await readTranslationLists(pull)];
  if ((await ask(pull, '/is-half-paused')).isHalfPaused === true)
    note('aggregator', 'The source is half paused. A pull switches nothing, so see Aggregator');
  for (const name of skip.filter((each) => !each.includes('.'))) note(name, 'Skipped, as asked');
  for (const [list, text] of Object.entries(NOTES)) note(list, text);
  // Files come first, so that the game back end finds a picture as soon as it hears of it.
  return {
    records: [...files, ...records, ...(chat ? [chat.blocks] : []), ...texts],
    grants,
    chat,
  };
}

/** Reads everything, and only then writes. Gives the lines of the reconciliation. */
export async function runPull(pull: Pull): Promise<List[]> {
  const { records, grants, chat } = await readSource(pull);
  const lists = [...records, ...grants, ...(chat ? [chat.history] : [])];
  const prunes = Boolean(pull.prune) && lists.every(({ isWhole }) => isWhole);
  if (pull.prune && !prunes)
    pull.stage
      .listOf('--prune')
      .note(finding('note', 'Nothing was removed, since the read was not complete'));

  const bringer = createBringer(pull);
  const overwritten = [];
  for (const list of records) {
    for (const found of await changedHere(pull, bringer, list, prunes)) {
      list.staged.note(found, true);
      overwritten.push({ ...found, list: list.staged.name });
    }
  }
  for (const line of listed(KINDS.changedHere, overwritten, 4 * SHOWN_OF_A_SORT))
    pull.teller.say(line);

  // A removal frees a name or a place for a new record, and an update frees a record for its removal.
  const hindered: RecordList[] = [];
  for (const list of prunes ? records.toReversed() : [])
    if ((await bringer.prune(list)).length > 0) hindered.push(list);
  for (const list of records) await bringer.bring(list);
  for (const list of hindered)
    for (const found of await bringer.prune(list)) list.staged.note(found, true);
  for (const list of hindered[0] ? records : []) await bringer.bring(list, true);

  for (const list of records) await reconcile(pull, bringer, list, prunes);
  for (const list of grants) await bringGrants(pull, list);
  if (chat) {
    const { history } = chat;
    await bringChat(pull, history);
    const stored = await countOf(rowsOf(bringer.read, history.resource));
    history.here = stored + (pull.dryRun ? history.created : 0);
  }
  for (const name of pull.skip?.filter((each) => each.includes('.')) ?? []) {
    if (!pull.stage.mentions(name.replace(/^[^.]*\./, '')))
      pull.stage
        .listOf('--skip')
        .note(finding('note', `Nothing was left of ${name}. Check its spelling`));
  }
  return lists;
}
