import { readFileSync } from 'node:fs';
import { atOnce } from '../../../../core/steps';
import { compilePhrases } from '../../../../domain/chat-flags/matcher';
import { shippedPhrases } from '../phrases';

export const SHIPPED = (await shippedPhrases()).map((each, at) => ({ ...each, id: at + 1 }));
export const matchShipped = atOnce(compilePhrases(SHIPPED));

const LANGUAGES = { en: 'English', es: 'Spanish', ja: 'Japanese', ru: 'Russian' };

/** Messages that were not used to write the lists. Tuning the lists on them would spoil the figures. */
const heldOut = () =>
  Object.entries(LANGUAGES).flatMap(([code, language]) => {
    const text = readFileSync(new URL(`held-out/${code}.tsv`, import.meta.url), 'utf8');
    return (text.match(/.+/g) ?? []).slice(1).map((line) => {
      const [label, topic, message] = line.split('\t');
      return { language, label, topic, found: matchShipped(message)?.kind ?? 'none' };
    });
  });

/** The rows of the tables in `docs/chat-flags.md`. A flag of another kind counts as a miss. */
export function figures() {
  const all = heldOut();
  const wrong = (some) => `${some.filter((m) => m.found !== m.label).length} of ${some.length}`;
  const about = (topic) => all.filter((m) => m.topic === topic);
  const byLanguage = [...Object.values(LANGUAGES), 'All'].map((name) => {
    const own = all.filter(({ language }) => [language, 'All'].includes(name));
    const harmless = own.filter(({ label }) => label === 'none');
    const kinds = ['harm', 'abuse', 'cheating'];
    return [
      [name, ...kinds.map((kind) => wrong(own.filter(({ label }) => label === kind)))],
      [
        name,
        ...['ordinary', 'near'].map((topic) => wrong(harmless.filter((m) => m.topic === topic))),
        ...kinds.map((kind) => harmless.filter(({ found }) => found === kind).length),
      ],
    ];
  });
  const byTopic = ['money', 'control', 'exclusion', 'age', 'self-harm'].map(about).map(wrong);
  return [...byLanguage.flat(), byTopic].map((cells) => `| ${cells.join(' | ')} |`);
}
