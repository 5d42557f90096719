import { isObject, type Values } from '../../../../core/values';
import { finding, notBrought } from '../findings';
import type { List, Pull } from '../lists';
import { asFailure, SourceError } from './client';
import { readList, SAME_PAGE, type Collector, type Listing } from './readList';

export interface Reading extends Listing {
  /** What the source knows a record by, if it has that. */
  sourceOf(raw: Values, part?: Values): string | undefined;
  /** What it is known by, for the report. */
  keyName: string;
  placeOf?(raw: Values): string;
  /** Filters that together give the whole list, for a source that cannot give it in one. */
  parts?: Values[];
  /** The whole list may need one of them, and then answers nothing. */
  alwaysInParts?: true;
  /** Whether the read so far lacks a record that an earlier pull brought. */
  lacksEarlier?(): Promise<boolean>;
  /** Not every back end has it. */
  mayLack?: true;
}

export function markUnread(list: List, cause: string, source?: string) {
  list.isWhole = false;
  list.staged.note({ ...finding('left', `It could not be read whole. ${cause}`), source }, true);
}

/** Reads a list of the source into the stage, and notes why if it is not whole. */
export async function collect(pull: Pull, list: List, reading: Reading): Promise<void> {
  const { staged } = list;
  const keyless = new Set<string>();
  const countAll = () => staged.count + keyless.size;
  let [pass, isInDoubt] = [0, false];

  function collector(part?: Values): Collector {
    // What the whole list has given must count for a part too.
    const own = part && new Set<string>();
    return {
      beginPass: () => pass++,
      doubt: () => (isInDoubt ||= !part),
      count: () => own?.size ?? countAll(),
      take(items, total) {
        const onPage = new Set<string>();
        const fresh = items.filter((raw) => {
          const source = isObject(raw) ? reading.sourceOf(raw, part) : undefined;
          const name = source ?? JSON.stringify(raw);
          own?.add(name);
          if (!isObject(raw) || source === undefined) return keyless.size < keyless.add(name).size;
          const isTwice = onPage.size === onPage.add(source).size;
          return staged.add(source, raw, { pass, place: reading.placeOf?.(raw), isTwice });
        });
        pull.teller.progress(`Reading ${staged.name}`, countAll(), part ? undefined : total);
        return fresh.length;
      },
    };
  }

  /** Gives why it is not whole, if it is not. */
  async function read(part?: Values) {
    const [into, query] = [collector(part), { ...reading.query, ...part }];
    const total = await readList(pull.source, { ...reading, query }, into).catch(asFailure);
    if (typeof total !== 'number') return { failure: total };
    const lack = `The source has ${total} records, but gave only ${into.count()}`;
    return { total, failure: into.count() < total ? new SourceError(lack) : undefined };
  }

  let whole = await read();
  const lacksEarlier = !whole.failure && (await reading.lacksEarlier?.());
  // A removal and an addition between two pages hide a record, and leave the count as it was.
  if (lacksEarlier && pull.prune) whole = await read();
  let { failure } = whole;
  if (isInDoubt && lacksEarlier) failure ??= new SourceError(SAME_PAGE);
  else if (isInDoubt)
    staged.note(
      finding('note', `${SAME_PAGE}. Check that it has no more than ${countAll()} records`),
    );
  const isRefused = failure && (failure.status ?? 200) < 500;
  const isLacking = reading.mayLack && failure?.status === 404;
  if (reading.parts?.[0] && (reading.alwaysInParts ?? isRefused)) {
    let ofPart: SourceError | undefined;
    for (const part of reading.parts) {
      const { failure: own } = await read(part);
      // Some answer so when nothing matches.
      if (own?.status !== 404) ofPart ??= own;
      if (ofPart) break;
    }
    const isCounted = whole.total !== undefined && countAll() >= whole.total;
    if (isCounted || (reading.alwaysInParts && whole.total === undefined)) failure = ofPart;
    else if (whole.total === undefined && !ofPart && countAll() > 0) failure = undefined;
  }
  if (isLacking && countAll() === 0) staged.note(finding('note', 'The source has no such list'));
  else if (failure) markUnread(list, failure.message);

  for (const { source } of staged.twins()) {
    const twin = finding(
      'left',
      `The source has a duplicate with this ${reading.keyName}. Only one is brought`,
    );
    staged.note({ ...twin, source: `${source} (again)`, refuses: true }, true);
  }
  for (let number = 1; number <= keyless.size; number++)
    staged.note({ ...notBrought(`it has no ${reading.keyName}`), source: `(${number})` }, true);
  staged.count += keyless.size;
}
