import { keyFinderOf, tidyKey } from '../../../../core/keys';
import { asText, fold, isBlank, isPlainObject } from '../../../../core/values';
import { groupOf } from '../../../../domain/localization/translationFile';
import { finding, notBrought, quoted } from '../findings';
import { recordList, type Pull, type RecordList, type World } from '../lists';
import { asStoredText } from '../readRecord';
import { notingIn } from '../writing';
import { asFailure, SourceError } from './client';
import { markUnread } from './collect';

/** The values of a flat or nested file under dotted keys, as an import names them. One bad value costs no other. */
function* leavesOf(holder: object, prefix = ''): Generator<[key: string, value: unknown]> {
  for (const [name, value] of Object.entries<unknown>({ ...holder })) {
    if (Array.isArray(value) || isPlainObject(value)) yield* leavesOf(value, `${prefix}${name}.`);
    else yield [prefix + name, value];
  }
}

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
    const file = await pull.source.json(`/localization/export/${code}.json`).catch(asFailure);
    if (file instanceof SourceError || !isPlainObject(file)) {
      markUnread(texts, file instanceof SourceError ? file.message : 'It is no JSON object', code);
      continue;
    }
    languages.staged.add(code, { code });
    for (const [written, text] of leavesOf(file)) {
      const [key, say] = [tidyKey(written), notingIn(pull, texts, `${code} ${written}`)];
      if (!asStoredText(key)) say(notBrought('its key cannot be stored'));
      else if (texts.staged.has(`${code} ${key}`))
        say(notBrought('it is a duplicate: the file has this key twice'));
      else {
        if (!terms.staged.has(key)) terms.staged.add(key, { key, written });
        if (!isBlank(text)) texts.staged.add(`${code} ${key}`, { code, key, text });
      }
    }
    pull.teller.progress('Reading translations', texts.staged.count);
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
      if (written !== key)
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
