import { allFields, isShown, type Field } from '../../../core/fields';
import { referencesIn } from '../../../core/record';
import type { Resource } from '../../../core/resource';
import { asList, isBlank, type Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { findByKeys } from '../../store/query';
import { isLink, isStored } from '../../store/storage';
import { finding, notBrought, quoted, type Finding } from './findings';
import { findMarks } from './marks';
import { asStoredText, asWhole } from './readRecord';

/** What the planning of a batch must know of the whole pull. */
export interface Setting {
  /** By resource, how many records a new install starts with. They have the lowest ids. */
  firstRecords: Partial<Record<string, number>>;
  /** In a dry run, what earlier batches would have changed, as far as others depend on it. */
  pretended?: Change[];
}

export const isFirst = ({ firstRecords }: Setting, { name }: Resource, { id }: Values) =>
  Number(id) <= (firstRecords[name] ?? 0);

type Standing = 'brought' | 'another';

/** A code means the same wherever it was entered. A number that was handed out here is another record's. */
export async function standingOf(work: Work, setting: Setting, target: Resource, keys: unknown[]) {
  const { name, kind } = target.key;
  const stored = [...(await findByKeys(work, target, keys, ['id', name])).values()];
  const ids = stored.map(({ id }) => Number(id));
  const marks = await findMarks(work, target, 'id', ids);
  const standing = new Map<unknown, Standing>();
  for (const record of stored) {
    const isOurs = marks.has(record.id) || kind === 'text' || isFirst(setting, target, record);
    standing.set(record[name], isOurs ? 'brought' : 'another');
  }
  for (const { resource, before, after } of setting.pretended ?? []) {
    if (resource !== target) continue;
    if (after) standing.set(after[name], 'brought');
    else standing.delete(before?.[name]);
  }
  return standing;
}

/** Without it, the record would stand for something else, or for more. */
const isEssential = (resource: Resource, field: Field, record: Values) =>
  (field.required && isShown(field, record)) || resource.unique.includes(field);

export interface Verdict {
  findings: Finding[];
  isRefused?: true;
  /** It refers to a record of its own list, which may yet come. */
  mayWait?: true;
}

/** Gives what takes a record's dangling references out, or refuses the record. */
export async function referenceChecker(
  work: Work,
  setting: Setting,
  resource: Resource,
  records: Values[],
) {
  const checks: ((record: Values, verdict: Verdict) => void)[] = [];
  for (const field of allFields(resource.fields.filter(isStored))) {
    if (!field.reference) continue;
    const { name, path } = field;
    const target = work.context.catalog.get(field.reference);
    const typed = target.key.kind === 'text' ? asStoredText : asWhole;
    const isPlain = path === name && !field.specials && field.blank === undefined;
    const keysIn = (record: Values) =>
      isPlain ? asList(record[name]) : referencesIn(field, record).map(({ key }) => key);
    const keys = new Set(records.flatMap(keysIn).flatMap<unknown>((key) => typed(key) ?? []));
    const standing = await standingOf(work, setting, target, [...keys]);
    const causeOf = (key: unknown) =>
      standing.has(typed(key))
        ? `the ${target.noun} ${quoted(key)} here is another one than the source's`
        : `there is no ${target.noun} ${quoted(key)}`;

    checks.push((record, verdict) => {
      const lacking = keysIn(record).filter((key) => standing.get(typed(key)) !== 'brought');
      const say = (each: Finding) => verdict.findings.push(each);
      if (path !== name) {
        // Inside JSON no foreign key stands in the way.
        for (const key of lacking) say(finding('kept', `It dangles: ${causeOf(key)}`, path));
      } else if (isBlank(record[name]) && field.required && field.createOnly) {
        verdict.isRefused = true;
        say(notBrought(`it names no ${target.noun}`, name));
      } else if (lacking.length > 0) {
        if (target === resource) verdict.mayWait = true;
        const rest = asList(record[name]).filter((key) => !lacking.includes(key));
        if (isEssential(resource, field, record)) verdict.isRefused = true;
        else record[name] = isLink(field) ? rest : (field.blank ?? null);
        for (const cause of lacking.map(causeOf))
          say(
            verdict.isRefused
              ? notBrought(cause, name)
              : finding('left', `Left out: ${cause}`, name),
          );
      }
    });
  }
  return (record: Values) => {
    const verdict: Verdict = { findings: [] };
    for (const check of checks) if (!verdict.isRefused) check(record, verdict);
    return verdict;
  };
}
