import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import type { Values } from '../../../core/values';
import type { OthersBlanker } from '../../../domain/evidence/others';
import type { SecretBlanker } from '../../../domain/evidence/secrets';
import { EVIDENCE, HASH_HEADER, OTHER_PLAYER, SECRET } from '../../../domain/evidence/wire';
import type { Logged } from '../../../domain/rounds/wire';
import type { Work } from '../../context';
import { sha256 } from '../../digest';
import { principalOf } from '../../http/guard';
import { safeFileName, sendFile } from '../../http/queries';
import { zipped } from '../../http/zip';
import { forEachPaced, mapPaced, takingTurns } from '../../pace';
import { isNarrowed } from '../../scope';
import { facts, list, markup, note, page, said, table, time, type Content } from './html';

/** Nothing in it is blanked any further, so each part must have passed `cleaner`. */
export interface Pack {
  title: string;
  about: [label: string, value: Content][];
  leftOut: (string | false | undefined)[];
  body: Content;
  files: { name: string; holds: string; items: unknown[] }[];
}

/** Notes the tokens in these entries, which may be quoted elsewhere. */
export function learnTokens(secrets: SecretBlanker, entries: (Logged & { roundId: unknown })[]) {
  const ids = new Set(
    entries.flatMap((each) => [each.uid, each.userKey, each.transactionId, each.roundId]),
  );
  return forEachPaced(entries, ({ details }) => secrets.learn(details, (text) => ids.has(text)));
}

/** Gives what makes a record fit for a pack. `free` names its fields that anyone could have written. */
export const cleaner =
  (secrets: SecretBlanker, others?: Pick<OthersBlanker, 'details'>) =>
  <Item extends object>(item: Item, ...free: (keyof Item)[]): Item => {
    const [own, rest] = [{} as Partial<Item>, { ...item }];
    for (const name of free) {
      const value = secrets.free(item[name]);
      own[name] = (others?.details(value) ?? value) as Item[keyof Item];
      Object.assign(rest, { [name]: null });
    }
    return { ...secrets.byValue(rest), ...own };
  };

export const WITHOUT_INTERNAL =
  'What is written for staff alone, such as reasons, flags and notes.';
export const withoutOthers = (whom: string) =>
  `All players but ${whom}, with their entries and chat. Where one is named elsewhere, it reads ${OTHER_PLAYER}.`;

const [SUMMARY, MANIFEST] = ['summary.html', 'manifest.sha256'];

async function* filesOf({ actor }: Work, pack: Pack): AsyncGenerator<[string, Buffer]> {
  const hashes: (Pack['files'][number] & { hash: string })[] = [];
  for (const file of pack.files) {
    const texts = await mapPaced(file.items, (item) => JSON.stringify(item, null, 2));
    const content = Buffer.from(`[${texts.join(', ')}]\n`);
    hashes.push({ ...file, hash: sha256(content) });
    yield [file.name, content];
  }
  const summary = Buffer.from(
    page(pack.title, [
      facts([
        ...pack.about,
        ['Made (UTC)', time(new Date().toISOString())],
        ['Made by', said(actor.username)],
      ]),
      pack.body,
      markup`<h2>What is left out</h2>\n`,
      list(
        [
          `Secrets, such as tokens and signatures. Each reads ${SECRET}.`,
          isNarrowed(actor) &&
            'Anything outside the operators and tables of whoever made this pack.',
          ...pack.leftOut,
        ].filter(Boolean),
      ),
      markup`<h2>Checking this pack</h2>\n`,
      table(hashes, {
        File: ({ name }) => name,
        Holds: ({ holds }) => holds,
        'SHA-256': ({ hash }) => hash,
      }),
      note(
        `In the unpacked folder, "sha256sum -c ${MANIFEST}" checks these files and this summary. The SHA-256 of the zip itself is in the audit log of the back office that made it.`,
      ),
    ]),
  );
  yield [SUMMARY, summary];
  const lines = [{ name: SUMMARY, hash: sha256(summary) }, ...hashes];
  yield [MANIFEST, Buffer.from(lines.map(({ name, hash }) => `${hash}  ${name}\n`).join(''))];
}

/** A pack is held whole, so each person's are made one after the other. */
const inTurn = takingTurns(1);

/** The zip goes out only once its hash is on record. `details` say what was asked for. */
export async function sendPack(
  work: Work,
  reply: FastifyReply,
  make: () => Promise<Pack>,
  details: Values,
) {
  const [parts, hash] = [[] as Buffer[], createHash('sha256')];
  const name = await inTurn(work.actor.id, async () => {
    const pack = await make();
    for await (const part of zipped(filesOf(work, pack))) {
      parts.push(part);
      hash.update(part);
    }
    return `${safeFileName(pack.title)}.zip`;
  });
  const key = hash.digest('hex');
  const event = { resource: EVIDENCE, key, details: { ...details, sha256: key } };
  await work.context.note(principalOf(reply.request), 'export', event);
  return sendFile(reply.header(HASH_HEADER, key), name, 'application/zip', Buffer.concat(parts));
}
