import { keyIn } from '../../../../core/loose';
import type { Resource } from '../../../../core/resource';
import { asList, asText, isBlank, type Values } from '../../../../core/values';
import { asSystem } from '../../../scope';
import { finding, quoted } from '../findings';
import { LISTED, recordList, type Adapt, type Pull, type RecordList } from '../lists';
import { goneFrom } from '../marks';
import { asStoredText, asWhole, keptId } from '../readRecord';
import { keepRotatedSecrets } from '../rotated';
import { ADAPTERS } from './adapters';
import { collect } from './collect';

/** A number is the same whether it comes as one or as text. */
const nameIn = (value: unknown) =>
  isBlank(value) ? undefined : (asWhole(value)?.toString() ?? asStoredText(value));

export const idIn = (raw: Values) => nameIn(raw.id ?? raw._id);

/** Lower ids come first, and so win where two records share a unique value. */
export const placeById = (raw: Values) => (idIn(raw) ?? '').padStart(16, '0');

function sourceIn({ key }: Resource, raw: Values) {
  if (key.name === 'id') return idIn(raw);
  const value = raw[key.name];
  return key.kind === 'text' ? asStoredText(value) || undefined : asWhole(value)?.toString();
}

/** By id where the console may ask for that, since no two records tie in it. */
function orderOf({ wire, list }: Resource) {
  if (!wire.paged) return undefined;
  return list.sortable.includes('id') ? 'id' : wire.sortName;
}

/** A link that both of its ends list is stored at one of them. This holds the other end to it. */
function linksFrom(other: RecordList, name: string, owner: Resource, link: string): Adapt {
  const claims = new Map<string, string[]>();
  for (const { source, raw } of other.staged.all()) {
    for (const item of asList(raw[name])) {
      const key = nameIn(keyIn(item, ['id', 'value'])) ?? '';
      claims.set(key, [...(claims.get(key) ?? []), source]);
    }
  }
  const isList = owner.fields.some((field) => field.name === link && field.item);
  return (raw, say, source) => {
    const claimed = claims.get(source) ?? [];
    let own = raw[link];
    if (own === undefined && claimed[0]) {
      own = isList ? claimed.map(Number) : Number(claimed[0]);
      say(finding('converted', `It is now ${quoted(own)}, as ${other.staged.name} has it`, link));
    }
    for (const key of claimed.filter((each) => !asList(own).map(nameIn).includes(each))) {
      const text = `The ${other.resource.noun} ${key} lists it under ${name}, but it does not say so itself. That link is left out`;
      say(finding('left', text, link));
    }
    return { ...raw, [link]: own };
  };
}

export const sourcesOf = (lists: RecordList[], name: string) => [
  ...(lists.find(({ resource }) => resource.name === name)?.staged.all() ?? []),
];

export async function readRecordLists(pull: Pull): Promise<RecordList[]> {
  const lists: RecordList[] = [];
  const work = asSystem(pull.context);
  for (const name of LISTED.filter((each) => !pull.skip?.includes(each))) {
    const list = recordList(pull, name);
    const { resource } = list;
    const { unique, scope, key } = resource;
    const filter = resource.list.filters.find(({ fields }) => fields[0] === scope.operator);
    const operators = filter?.multiple ? sourcesOf(lists, 'operators') : [];
    await collect(pull, list, {
      path: resource.wire.path,
      order: orderOf(resource),
      keyName: key.name,
      parts: filter && operators.map(({ source }) => ({ [filter.name]: [source] })),
      lacksEarlier: async () => !(await goneFrom(work, list).next()).done,
      sourceOf(raw) {
        list.highest = Math.max(list.highest, keptId(raw) ?? 0);
        return sourceIn(resource, raw);
      },
      // Records that might be each other's duplicates come together, as do neighbours in the index.
      placeOf: (raw) =>
        unique.length > 0
          ? `-${unique.map((field) => asText(raw[field.name]).padStart(8, '0')).join()}`
          : placeById(raw),
    });
    const adapter = ADAPTERS[name];
    if (adapter) list.adapters.push((world) => adapter(world, list));
    if (['operators', 'engine-operators'].includes(name)) list.adapters.push(keepRotatedSecrets);
    lists.push(list);
  }
  for (const other of lists) {
    for (const { name, inverseOf = '' } of other.resource.fields) {
      const [owner, link = ''] = inverseOf.split('.');
      const list = lists.find(({ resource }) => resource.name === owner);
      list?.adapters.push(() => linksFrom(other, name, list.resource, link));
    }
  }
  return lists;
}
