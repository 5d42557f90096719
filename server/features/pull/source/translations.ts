import { decodeText } from '../../../../core/files/decodeText';
import { FileError } from '../../../../core/files/FileError';
import { keyFinderOf } from '../../../../core/keys';
import { atOnce } from '../../../../core/steps';
import { asText, fold } from '../../../../core/values';
import { groupOf, readTranslations } from '../../../../domain/localization/translationFile';
import { finding, quoted } from '../findings';
import { recordList, type Pull, type RecordList, type World } from '../lists';
import { SourceError } from './client';
import { markUnread } from './collect';

const NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'code' });

function nameOf(code: string): string {
  try {
    return NAMES.of(code.replaceAll('_', '-')) ?? code;
  } catch {
    return code;
  }
}

async function languageFinder(world: World) {
  const languages = await world.recordsOf('languages');
  return (code: unknown) =>
    languages.find((each) => fold(asText(each.code)) === fold(asText(code)));
}

const termFinder = async (world: World) =>
  keyFinderOf(await world.recordsOf('terms'), ({ key }) => asText(key));

/** The languages that were asked for, their terms and their texts. Names and groups are Pitboss's own. */
export async function readTranslationLists(pull: Pull): Promise<RecordList[]> {
  const codes = pull.languages ?? [];
  const languages = recordList(pull, 'languages', { sameBy: ['code'], covers: () => false });
  const terms = recordList(pull, 'terms', { sameBy: ['key'] });
  const texts = recordList(pull, 'translations', {
    sameBy: ['termId', 'languageId'],
    covers: (source) => codes.some((code) => source.startsWith(`${code} `)),
  });
  if (codes.length === 0) {
    const text =
      'Not asked for. No call lists the languages, so name them, as in --languages en,es';
    texts.staged.note(finding('note', text));
    return [];
  }

  for (const code of codes) {
    try {
      const bytes = await pull.source.bytes(`/localization/export/${code}.json`);
      const content = decodeText(bytes);
      const entries = /^\s*\{\s*\}\s*$/.test(content)
        ? []
        : atOnce(readTranslations(content, code));
      languages.staged.add(code, { code });
      for (const { key, written, text } of entries) {
        if (!terms.staged.has(key)) terms.staged.add(key, { key, written });
        if (text !== '') texts.staged.add(`${code} ${key}`, { code, key, text });
      }
      pull.teller.progress('Reading translations', texts.staged.count);
    } catch (error) {
      if (!(error instanceof SourceError || error instanceof FileError)) throw error;
      markUnread(texts, error.message, code);
    }
  }

  languages.adapters.push(async (world) => {
    const find = await languageFinder(world);
    return ({ code }) => ({
      code: find(code)?.code ?? code,
      name: find(code)?.name ?? nameOf(asText(code)),
    });
  });
  terms.adapters.push(async (world) => {
    const find = await termFinder(world);
    return ({ key, written }, say) => {
      if (written)
        say(finding('converted', `${quoted(written)} has lost what is invisible in it`, 'key'));
      const own = find(asText(key));
      return { key: own?.key ?? key, group: own ? own.group : groupOf(asText(key)) };
    };
  });
  texts.adapters.push(async (world) => {
    const [language, term] = [await languageFinder(world), await termFinder(world)];
    return ({ code, key, text }) => ({
      termId: term(asText(key))?.id ?? 0,
      languageId: language(code)?.id ?? 0,
      text,
    });
  });
  return [languages, terms, texts];
}
