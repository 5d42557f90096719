import { useTranslate } from 'react-admin';
import { compareText, matchesSearch } from '../../../core/dictionary';
import type { Field } from '../../../core/fields';
import { asText, isBlank, type Key } from '../../../core/values';
import { useRead } from '../../api/useRead';
import { formatCount } from '../../ui/format';
import {
  useNamedOptions,
  useResourceOptions,
  useSearchedOptions,
  useTarget,
  type Option,
} from '../useOptions';

/** In a long tree, a branch names so many. One more leaf stands for the rest. */
const LEAVES_NAMED = 50;

interface Leaf {
  id: string;
  label: string;
  keys: Key[];
}

export interface Branch extends Leaf {
  children: Leaf[];
}

interface View {
  search: string;
  /** The branches that are not as they began: open in a short tree, and shut in a long one. */
  toggled: string[];
  ticked: ReadonlySet<unknown>;
  /** Those that a long branch names first. Ticking must not move a leaf away from the pointer. */
  leading: ReadonlySet<unknown>;
}

const branchId = (group: unknown) => `branch:${asText(group)}`;

function groupsOf(options: Option[]) {
  const groups = new Map<string, { group: unknown; keys: Key[] }>();
  for (const { group, value } of options) {
    const known = groups.get(asText(group)) ?? { group, keys: [] };
    groups.set(asText(group), known);
    known.keys.push(value);
  }
  return [...groups.values()];
}

/**
 * The branches of a list of references. Where the options go on beyond the first, it loads all keys
 * but only the names that show, and searches on the server.
 */
export function useBranches(field: Field, { search, toggled, ticked, leading }: View) {
  const translate = useTranslate();
  const target = useTarget(field);
  const groupNames = useResourceOptions(useTarget(target?.select.groupBy));
  const { total, isLoaded } = useNamedOptions(target);
  const isLong = total !== undefined;
  const whole = useRead('getKeyGroups', target?.wire.path ?? '', {
    key: [target?.name, 'options', 'groups'],
    enabled: isLong,
  });
  const isFolded = isLong && !search.trim();
  const isOpen = (id: string) => toggled.includes(id) === isFolded;

  const folded = (isFolded ? (whole.data ?? []) : []).map(({ group, keys }) => ({
    group,
    keys: keys.toSorted((a, b) => Number(leading.has(b)) - Number(leading.has(a))),
  }));
  const showing = folded.flatMap(({ group, keys }) =>
    isOpen(branchId(group)) ? keys.slice(0, LEAVES_NAMED) : [],
  );
  const { options, loading, failure, onSearch } = useSearchedOptions(target, showing);
  const optionsByKey = new Map(options.map((option) => [option.value, option]));
  const namesByGroup = new Map(
    groupNames.options?.map(({ value, label }) => [String(value), label]),
  );

  const nameOf = (group: unknown) =>
    isBlank(group) ? translate('crud.none') : (namesByGroup.get(asText(group)) ?? asText(group));
  function labelOf({ label, hint, group }: Option) {
    return hint && hint !== nameOf(group) ? `${label} · ${hint}` : label;
  }
  function leafOf(key: Key): Leaf {
    const option = optionsByKey.get(key);
    return { id: `leaf:${key}`, label: option ? labelOf(option) : '…', keys: [key] };
  }

  function branchOf({ group, keys }: { group: unknown; keys: Key[] }): Branch {
    const id = branchId(group);
    if (!isFolded) return { id, keys, label: nameOf(group), children: keys.map(leafOf) };
    const rest = keys.slice(LEAVES_NAMED);
    const more = {
      id: `rest:${id}`,
      keys: rest,
      label: translate('crud.moreLeaves', { count: formatCount(rest.length) }),
    };
    const done = formatCount(keys.filter((key) => ticked.has(key)).length);
    return {
      id,
      keys,
      label: `${nameOf(group)} · ${translate('crud.tickedOf', { done, total: formatCount(keys.length) })}`,
      children: [...keys.slice(0, LEAVES_NAMED).map(leafOf), ...(rest.length > 0 ? [more] : [])],
    };
  }

  const matching = () =>
    options.filter((each) => matchesSearch(`${nameOf(each.group)} ${labelOf(each)}`, search));
  const branches = (isFolded ? folded : groupsOf(matching()))
    .map(branchOf)
    .sort((a, b) => compareText(a.label, b.label));
  const cause = failure ?? whole.failure;
  const isStarting = !cause && (!isLoaded || groupNames.isLoading || (isFolded && !whole.data));
  return {
    branches: isStarting ? [] : branches,
    open: branches.map(({ id }) => id).filter(isOpen),
    loading: isStarting || loading,
    failure: cause,
    onSearch,
  };
}
