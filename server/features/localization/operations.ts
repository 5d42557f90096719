import { Type } from 'typebox';
import type { Catalog } from '../../../core/catalog';
import { valueFault } from '../../../core/faults/validation';
import type { Resource } from '../../../core/resource';
import { contentFault } from '../../../domain/faults';
import { defineOperation, writeAccess } from '../../engine/operation';
import { planChanges } from '../../engine/plan';
import { readBody } from '../../http/body';
import { versionOf } from '../../http/operationRoutes';
import { keyOf, recordPath } from '../../http/resourceRoutes';
import { fieldError, Refusal } from '../../refusal';
import { getRecord } from '../../store/disclosure';
import { defineInput, inputOf, OptionalText } from '../../store/input';
import {
  having,
  HELP_TEXT_PATH,
  languageOf,
  locateHelp,
  onLocalization,
  removing,
  saving,
} from './records';

const cell = defineInput({
  schema: Type.Object({
    text: OptionalText('Blank removes the translation.'),
    previous: OptionalText('The text that it replaces, if any: 412 if there is another.'),
  }),
  fields: {
    text: { verbatim: true, editor: 'multiline' },
    previous: { verbatim: true, editor: 'multiline' },
  },
});

const translate = (terms: Resource) =>
  defineOperation({
    ...onLocalization('Change one translation, and answer with its term'),
    name: 'localization.translate',
    covers: ['translations'],
    action: 'translate',
    http: `PUT ${recordPath(terms)}/texts/:code`,
    input: cell,
    async fromRequest(request) {
      const body = await readBody(request);
      if (body.input.text === undefined) throw fieldError({ text: valueFault('required', 'Text') });
      return cell.check(body);
    },
    async plan(read, { text = '', previous = '', code, ...path }) {
      const termId = keyOf(terms, path);
      await getRecord(read, terms, termId);
      const { id: languageId } = await languageOf(read, code);
      const cells = await having(read, 'translations', 'termId', [termId]);
      const stored = cells.find((each) => each.languageId === languageId);
      if (![previous, text].includes(stored?.text ?? ''))
        throw new Refusal(412, contentFault('term.stale'));
      const intents = saving(stored, { termId, languageId }, { text });
      return {
        changes: await planChanges(read, read.context.catalog.get('translations'), intents),
        answer: (work) => getRecord(work, terms, termId),
      };
    },
  });

const removal = inputOf({
  withTexts: Type.Optional(
    Type.Boolean({ description: 'Remove its translations and help texts too.' }),
  ),
});

const removeLanguage = (languages: Resource) =>
  defineOperation({
    ...onLocalization('Remove one language'),
    access: writeAccess(languages, 'remove'),
    name: 'languages.remove',
    action: 'remove',
    http: `DELETE ${recordPath(languages)}`,
    query: removal,
    fromRequest: (request) => ({ ifMatch: versionOf(request) }),
    async plan(read, { withTexts, ifMatch: version, ...path }) {
      const key = keyOf(languages, path);
      const planRemoval = async (name: 'translations' | 'help-texts') => {
        const records = await having(read, name, 'languageId', [key]);
        return planChanges(read, read.context.catalog.get(name), records.map(removing));
      };
      const translations = await planRemoval('translations');
      const helpTexts = await planRemoval('help-texts');
      const texts = [...translations, ...helpTexts];
      const removed = await planChanges(read, languages, [{ verb: 'remove', key, version }], texts);
      if (texts.length > 0 && !withTexts) {
        const counts = { translations: translations.length, helpTexts: helpTexts.length };
        throw new Refusal(409, contentFault('language.used', counts));
      }
      return { changes: [...removed, ...texts], answer: () => removed[0]?.before };
    },
  });

const saveHelp = defineOperation({
  ...onLocalization('Save a help text; an empty one is removed', {
    description: 'If-Match takes the version that its folder lists, or "0" for a new text.',
    consumes: ['text/markdown', 'text/plain'],
    body: { type: 'string' },
  }),
  name: 'help-texts.save',
  covers: ['help-texts'],
  action: 'save',
  http: `POST ${HELP_TEXT_PATH}`,
  fromRequest(request) {
    const [markdown, ifMatch] = [request.body, versionOf(request)];
    if (typeof markdown === 'string') return { markdown, ifMatch };
    throw new Refusal(400, contentFault('helpText.badBody'));
  },
  async plan(read, { markdown, ifMatch, ...path }) {
    const { place, stored } = await locateHelp(read, path);
    if (ifMatch !== undefined && ifMatch !== (stored?.version ?? 0))
      throw new Refusal(412, contentFault('helpText.stale'));
    const intents = saving(stored, place, { markdown });
    return {
      changes: await planChanges(read, read.context.catalog.get('help-texts'), intents),
      answer: async (work) => ({ version: (await locateHelp(work, path)).stored?.version ?? 0 }),
    };
  },
});

export default (catalog: Catalog) => [
  translate(catalog.get('terms')),
  removeLanguage(catalog.get('languages')),
  saveHelp,
];
