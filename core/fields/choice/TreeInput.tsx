import { Box, FormHelperText, TextField } from '@mui/material';
import { RichTreeView } from '@mui/x-tree-view/RichTreeView';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { InputProps } from '../../../src/crud/inputs/InputProps';
import {
  optionFor,
  useOptions,
  useResourceOptions,
  useTarget,
  type Option,
} from '../../../src/crud/useOptions';
import { FRAMED, Inline, Muted } from '../../../src/ui/layout';
import { compareText, matchesSearch } from '../../dictionary';
import { asList, asText, isBlank } from '../../values';

type Node = { id: string; label: string };

const leafId = (value: unknown) => `leaf:${asText(value)}`;

function branchesOf(options: Option[], groups: Option[], search: string, ungrouped: string) {
  const branches = new Map<string, Node & { children: Node[] }>();
  for (const { value, label, hint, group } of options) {
    const name = isBlank(group) ? ungrouped : optionFor(groups, group).label;
    const leaf = { id: leafId(value), label: hint && hint !== name ? `${label} · ${hint}` : label };
    if (!matchesSearch(`${name} ${leaf.label}`, search)) continue;
    const id = `branch:${asText(group)}`;
    const branch = branches.get(id) ?? { id, label: name, children: [] };
    branches.set(id, { ...branch, children: [...branch.children, leaf] });
  }
  return [...branches.values()].sort((a, b) => compareText(a.label, b.label));
}

/** A list of references, ticked in a tree whose branches are the target's `select.groupBy`. */
export default function TreeInput(props: InputProps) {
  const { field, label, value, onChange, error, hint, disabled } = props;
  const translate = useTranslate();
  const { options, isLoading, error: failure } = useOptions(field);
  const groups = useResourceOptions(useTarget(useTarget(field)?.select.groupBy));
  const [search, setSearch] = useState('');
  const [collapsed, setCollapsed] = useState<string[]>([]);
  const ungrouped = translate('crud.none');
  const branches = useMemo(
    () => branchesOf(options, groups.options ?? [], search, ungrouped),
    [options, groups.options, search, ungrouped],
  );

  const chosen = asList(value);
  const ticked = new Set(chosen.map(leafId));
  const visible = new Set(branches.flatMap(({ children }) => children.map(({ id }) => id)));
  const full = branches.filter(({ children }) => children.every(({ id }) => ticked.has(id)));
  const branchIds = branches.map(({ id }) => id);
  // What the search hides stays as it is.
  const select = (ids: string[]) =>
    onChange([
      ...chosen.filter((each) => !visible.has(leafId(each)) || ids.includes(leafId(each))),
      ...options
        .map((option) => option.value)
        .filter((each) => ids.includes(leafId(each)) && !ticked.has(leafId(each))),
    ]);
  const selected = [...full.map(({ id }) => id), ...[...ticked].filter((id) => visible.has(id))];
  const loading = isLoading || groups.isLoading;

  return (
    <div>
      <Inline sx={{ flexWrap: 'nowrap', justifyContent: 'space-between', gap: 2, mb: 1.5 }}>
        <TextField
          type="search"
          label={translate('crud.find')}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <Muted noWrap sx={{ flexShrink: 0 }}>
          {translate('crud.selectedCount', { count: chosen.length })}
        </Muted>
      </Inline>
      <Box sx={{ ...FRAMED, height: 320, overflow: 'auto', p: 1 }}>
        {loading || branches.length === 0 ? (
          <Muted sx={{ p: 1 }}>
            {failure?.message ?? translate(loading ? 'crud.loading' : 'crud.empty')}
          </Muted>
        ) : (
          <RichTreeView
            aria-label={label}
            items={branches}
            multiSelect
            checkboxSelection
            disableSelection={disabled}
            selectionPropagation={{ descendants: true, parents: true }}
            itemChildrenIndentation={24}
            selectedItems={selected}
            onSelectedItemsChange={(_, ids) => select(ids)}
            onItemClick={({ target }, id) => {
              if (disabled || !visible.has(id) || target instanceof HTMLInputElement) return;
              select(ticked.has(id) ? selected.filter((each) => each !== id) : [...selected, id]);
            }}
            expandedItems={branchIds.filter((id) => !collapsed.includes(id))}
            onExpandedItemsChange={(_, open) =>
              setCollapsed(branchIds.filter((id) => !open.includes(id)))
            }
          />
        )}
      </Box>
      <FormHelperText error={error !== undefined}>{error ?? hint}</FormHelperText>
    </div>
  );
}
