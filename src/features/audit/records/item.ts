import type { AuditEntry } from '../../../../core/audit/wire';
import { catalog } from '../../../../resources/catalog';

/** An item, or an entry that stands for its one item. */
export type Item = Pick<AuditEntry, 'resource' | 'key' | 'before' | 'after'>;

export const resourceOf = ({ resource }: Item) =>
  catalog.resources.find(({ name }) => name === resource);

/** The details of a command or an event also lie in `after`, but have no id. */
export function recordOf({ before, after }: Item) {
  const values = after ?? before;
  return values && 'id' in values ? values : undefined;
}

export const isUnconfirmed = (item: Item) => !recordOf(item) && item.after?.confirmed === false;
