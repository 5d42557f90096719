import type { Values } from '../../../../core/values';
import { PAGING_PARAMETERS } from '../../../../core/wire';
import { limitFault } from '../../../../domain/limits/faults';
import type { Work } from '../../../context';
import { fieldError, Refusal } from '../../../refusal';
import { filteredRows, filterValues } from '../../../store/filters';
import { limitsIn, limitsOf } from '../store';

/** The limits that the list's filter matches. Whatever might widen it by accident is refused. */
export async function limitsMatching(work: Work, filter: Values) {
  const resource = limitsOf(work);
  let isNarrowed = false;
  for (const [name, raw] of Object.entries(filter)) {
    // A list's query may be sent as it is.
    if (PAGING_PARAMETERS.includes(name)) continue;
    const declared = resource.list.filters.find((each) => each.name === name);
    if (!declared)
      throw new Refusal(400, limitFault('limit.unknownFilter', { name: name.slice(0, 60) }));
    const values = filterValues(declared, raw);
    if (Array.isArray(raw) && values.length === 0) {
      throw fieldError({ [name]: limitFault('limit.emptyFilter', { label: declared.label }) });
    }
    isNarrowed ||= values.some((value) => value !== false);
  }
  if (!isNarrowed) throw new Refusal(400, limitFault('limit.noFilter'));
  return limitsIn(work, await filteredRows(work, resource, filter));
}
