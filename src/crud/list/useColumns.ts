import { useMemo } from 'react';
import type { Field } from '../../../core/fields';
import type { Column, Resource } from '../../../core/resource';
import { useCan } from '../../api/authProvider';
import { useDebugTools } from '../../ui/useDebugTools';
import { useEntity, useLabels } from '../entity';
import { useColumnChoice, type Choosable } from '../tools/preferences';

type ListColumn = Column & Choosable;

const fitsCell = ({ kind, tab, listsPages, secret, writeOnly }: Field) =>
  (!tab || listsPages) && !secret && !writeOnly && !['json', 'section', 'rows'].includes(kind);

/** The plain fields of the form's first tab, and a user's pages, that the list does not show by itself. */
const optionalColumns = ({ fields, list }: Resource): ListColumn[] =>
  fields
    .filter(fitsCell)
    .filter(
      (field) => !list.columns.some((each) => each.field === field || each.label === field.label),
    )
    .map((field) => ({
      field,
      name: field.name,
      label: field.label,
      debug: false,
      optional: true,
    }));

/** The columns that a list offers, and those that the user has chosen. */
export function useColumns() {
  const { resource, slots } = useEntity();
  const labels = useLabels();
  const [debugging, extras] = [useDebugTools(), useCan('hasExtras')];
  const all = useMemo(
    (): ListColumn[] =>
      [...resource.list.columns, ...(slots.table ? [] : optionalColumns(resource))].filter(
        ({ debug, field }) => (debugging || !debug) && (extras || !field.extra),
      ),
    [resource, slots.table, debugging, extras],
  );
  return {
    all,
    shown: useColumnChoice(all).shown,
    labelOf: ({ name, label, field, optional }: ListColumn) =>
      optional ? labels.field(field) : labels.own(`columns.${name}`, label),
  };
}
