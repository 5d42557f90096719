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

/** What docs/reference/measurements.md must say. A flag of another kind counts as a miss. */
export function figures() {
  const all = heldOut();
  const wrong = (some) => `${some.filter((m) => m.found !== m.label).length}/${some.length}`;
  const rows = [...Object.values(LANGUAGES), 'All'].map((name) => {
    const own = all.filter(({ language }) => [language, 'All'].includes(name));
    const harmless = own.filter(({ label }) => label === 'none');
    return [
      name,
      ...['harm', 'abuse', 'cheating'].map((kind) => wrong(own.filter((m) => m.label === kind))),
      ...['ordinary', 'near'].map((topic) => wrong(harmless.filter((m) => m.topic === topic))),
    ];
  });
  const topics = {
    money: 'money',
    control: 'not stopping',
    exclusion: 'exclusion',
    age: 'age',
    'self-harm': 'self-harm',
  };
  return [
    ...rows.map((cells) => `| ${cells.join(' | ')} |`),
    ...Object.entries(topics).map(
      ([topic, words]) => `${wrong(all.filter((m) => m.topic === topic))} on ${words}`,
    ),
  ];
}
