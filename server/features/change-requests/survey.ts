import { allFields } from '../../../core/fields';
import { referencesIn } from '../../../core/record';
import type { Resource } from '../../../core/resource';
import { asList, asText, isKey, type Key } from '../../../core/values';
import { approvalFault } from '../../../domain/approvalFaults';
import { subjectsOf } from '../../../domain/auditSubjects';
import type { Change, Work } from '../../context';
import { byResource } from '../../engine/apply';
import type { Operation } from '../../engine/operation';
import type { Plan } from '../../engine/planning';
import { SCOPE_KINDS, type ScopeKind } from '../../news';
import { forEachPaced } from '../../pace';
import { Refusal } from '../../refusal';
import { resourceNamed } from '../../store/query';
import type { Audience } from './store';

/** Notes what a plan is about, which records it touches, and who may therefore see it. */
export function surveyor(work: Work, { access }: Operation) {
  const { catalog } = work.context;
  const scope: Record<ScopeKind, Set<Key> | null> = { table: new Set(), operator: new Set() };
  const [marks, sizes] = [new Map<string, Set<string>>(), new Map<string, number>()];
  const intended = new Set<string>();

  const reach = (kind: ScopeKind, keys: unknown[]) => {
    for (const key of keys) if (isKey(key)) scope[kind]?.add(key);
  };
  const isListOf = (kind: ScopeKind, resource?: Resource) =>
    resource && resource.scope[kind] === resource.key;

  function mark(resource: string, key: string) {
    marks.set(resource, (marks.get(resource) ?? new Set<string>()).add(key));
  }

  async function addScope(kind: ScopeKind, resource: Resource, changes: Change[]) {
    const own = resource.scope[kind];
    // Then a hook or a feature's own route decides whose a record is.
    if (work.context.hooksOf(resource).narrowing || (!own && !resource.calls.includes('read')))
      scope[kind] = null;
    const links = allFields(resource.fields).filter(
      (field) => field !== own && field.reference && isListOf(kind, catalog.get(field.reference)),
    );
    await forEachPaced(changes, ({ before, after }) => {
      for (const record of [before, after]) {
        if (!record) continue;
        const keys = own && asList(record[own.name]);
        // A record that names none is nobody's.
        if (keys?.length === 0) scope[kind] = null;
        reach(kind, keys ?? []);
        for (const link of links)
          reach(
            kind,
            referencesIn(link, record).map(({ key }) => key),
          );
      }
    });
  }

  async function add(batch: Change[]) {
    for (const [resource, changes] of byResource(batch)) {
      const { name, key } = resource;
      sizes.set(name, (sizes.get(name) ?? 0) + changes.length);
      if (changes.some(({ follows }) => !follows)) intended.add(name);
      for (const { before } of changes) if (before) mark(name, asText(before[key.name]));
      for (const kind of SCOPE_KINDS) await addScope(kind, resource, changes);
    }
  }

  async function addEvent({ resource: name, key }: NonNullable<Plan['event']>, plan: Plan) {
    const [resource, own] = [resourceNamed(work, name), (await plan.weigh?.())?.scope];
    intended.add(name);
    if (resource && key) mark(name, key);
    const isOneOwn = key && SCOPE_KINDS.some((kind) => isListOf(kind, resource));
    for (const kind of SCOPE_KINDS) {
      if (own) reach(kind, own[kind]);
      else if (!isOneOwn) scope[kind] = null;
      else if (isListOf(kind, resource)) reach(kind, [Number(key)]);
    }
  }

  async function done(plan: Plan) {
    if (plan.event) await addEvent(plan.event, plan);
    const [resource] = [...sizes.keys(), ...intended];
    if (resource === undefined) throw new Refusal(409, approvalFault('later.nothing'));
    const [firstKey = null] = marks.get(resource) ?? [];
    const key = sizes.size > 0 ? (sizes.get(resource) === 1 ? firstKey : null) : keyOfEvent(plan);

    const subjects = subjectsOf(catalog);
    const asked = typeof access === 'string' ? [] : access.pages;
    const view = [...intended].map((name) => subjects.get(name)?.pages ?? asked);
    // Where no rule names a page. Several pages can read a record, and not all of them change it.
    const approve = view.map((pages) => {
      const own = pages.filter((page) => asked.includes(page));
      return own[0] ? own : pages.slice(0, 1);
    });
    const keysOf = (kind: ScopeKind) => scope[kind] && [...scope[kind]];
    const audience: Audience = {
      view,
      approve,
      scope: { table: keysOf('table'), operator: keysOf('operator') },
    };
    return { subject: { resource, key }, sizes, marks, audience };
  }

  return { add, done };
}

/** What is yet to be made has no key, whatever its plan has in mind for it. */
function keyOfEvent({ event }: Plan): string | null {
  const [first] = event?.items ?? [];
  return first && !first.before ? null : (event?.key ?? null);
}
