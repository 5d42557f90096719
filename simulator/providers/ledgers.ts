import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Grant, Grantor } from '../controls';

export type NewGrant = Omit<Grant, 'id' | 'grantor' | 'state' | 'roundsLeft'>;

function readJournal(file?: string): Grant[] {
  const text = file && existsSync(file) ? readFileSync(file, 'utf8') : '';
  return text.split('\n').flatMap((line) => {
    try {
      return JSON.parse(line) as Grant;
    } catch {
      // An empty line, or one that a crash cut short.
      return [];
    }
  });
}

/** What the outside systems believe they granted. With a journal file, it outlasts a restart. */
export function createLedgers(journal?: string) {
  const grants = new Map(readJournal(journal).map((grant) => [grant.id, grant]));
  const byReference = new Map<string, Grant[]>();
  let lastId = 0;

  function index(grant: Grant) {
    const namesakes = byReference.get(grant.reference);
    if (namesakes) namesakes.push(grant);
    else byReference.set(grant.reference, [grant]);
    lastId = Math.max(lastId, grant.id);
  }
  grants.forEach(index);

  function save(grant: Grant) {
    grants.set(grant.id, grant);
    if (journal) appendFileSync(journal, `\n${JSON.stringify(grant)}`);
    return grant;
  }

  const withReference = (reference: string) => byReference.get(reference) ?? [];

  return {
    all: () => [...grants.values()],
    withReference,
    find: (grantor: Grantor, operatorId: number, reference: string) =>
      withReference(reference).filter(
        (grant) => grant.grantor === grantor && grant.operatorId === operatorId,
      ),
    add(grantor: Grantor, terms: NewGrant) {
      const roundsLeft = terms.count ?? 1;
      index(save({ ...terms, id: lastId + 1, grantor, state: 'active', roundsLeft }));
    },
    change: (grant: Grant, changes: Partial<Grant>) => save(Object.assign(grant, changes)),
  };
}

export type Ledgers = ReturnType<typeof createLedgers>;

export const isUsedUp = ({ state }: Grant) => state.startsWith('finished');
