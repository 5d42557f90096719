import { canOpen } from '../../core/access';
import type { Hint } from '../../core/hints';
import type { Resource } from '../../core/resource';
import { asText } from '../../core/values';
import type { Actor, Context, Feature, Work } from '../context';
import { SCOPE_KINDS, type Note, type Topic } from '../news';
import { isNarrowed } from '../scope';
import { findByKeys } from '../store/query';

// Who hears of what.

function topicOf(context: Context, resource: Resource): Topic<Work> {
  const { name, key, scope } = resource;
  const pages = context.catalog.pagesReading(name);
  if (!context.hooksOf(resource).narrowing)
    return { pages, scopedBy: SCOPE_KINDS.filter((kind) => scope[kind]) };
  return {
    pages,
    async among(work, keys) {
      if (!isNarrowed(work.actor)) return keys;
      const typed = key.kind === 'text' ? keys : keys.map(Number);
      return [...(await findByKeys(work, resource, typed, [key.name])).keys()];
    },
  };
}

/** Nobody hears of anything else. */
export const topicsOf = (context: Context, features: Feature[]) =>
  new Map<string, Topic<Work>>([
    ...context.catalog.resources.map((each) => [each.name, topicOf(context, each)] as const),
    ...features.flatMap(({ topics = {} }) => Object.entries(topics)),
  ]);

function isTheirs({ scope }: Actor, { scopedBy = [] }: Topic<Work>, note: Note) {
  return scopedBy.every((kind) => {
    const [own, named = []] = [scope[kind], note[kind]];
    const isOwn = (key: unknown) => own?.some((each) => each === key);
    return !own || (note.many ? named.some(isOwn) : named.length > 0 && named.every(isOwn));
  });
}

export const mayHear = (actor: Actor, { pages }: Topic<Work>) =>
  pages?.some((page) => canOpen(actor, page)) ?? true;

/** What someone who `mayHear` a topic is told of its notes, if anything. */
export async function hintFor(work: Work, resource: string, topic: Topic<Work>, all: Note[]) {
  const notes = all.filter((note) => isTheirs(work.actor, topic, note));
  if (notes.length === 0) return undefined;
  if (notes.some(({ key }) => key === undefined)) return { resource } satisfies Hint;
  const named = [...new Set(notes.map(({ key }) => asText(key)))];
  const keys = topic.among ? (await topic.among(work, named)).map(asText) : named;
  return keys[0] === undefined ? undefined : ({ resource, keys } satisfies Hint);
}
