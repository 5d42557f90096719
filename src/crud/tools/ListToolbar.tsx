import { useListContext, useTranslate } from 'react-admin';
import type { Field } from '../../../core/fields';
import { pick, type Values } from '../../../core/values';
import { useProvider } from '../../api/dataProvider';
import { useEntity } from '../entity';
import { useColumns } from '../list/useColumns';
import { useLabels } from '../useLabels';
import { fixedOptions, optionsOf } from '../useOptions';
import { ExportButton, type ReadSheet } from './ExportButton';
import { useListView } from './links';
import { ColumnsButton, Toolbar } from './Toolbar';

/** Reads a generated list for its export: the columns on screen, of every matching row. */
function useSheet(secrets: Values): ReadSheet {
  const translate = useTranslate();
  const { resource, catalog, slots } = useEntity();
  const labels = useLabels();
  const dataProvider = useProvider();
  const list = useListContext();
  const { shown, labelOf } = useColumns();
  const worded = { ...slots.exported, ...slots.useExported?.() };

  async function optionsFor(field: Field, signal: AbortSignal) {
    const fixed = fixedOptions(field, labels);
    if (!field.reference) return fixed;
    const { data } = await dataProvider.getOptions(field.reference, { signal });
    return [...fixed, ...optionsOf(catalog.get(field.reference), data)];
  }

  return async (signal, onProgress) => {
    // A column that is not simply its field holds a control or live state, unless a slot words it.
    // The path of a picture tells a reader nothing.
    const columns = shown
      .filter(({ name }) => worded[name] !== null)
      .filter(({ name, field }) => (name === field.name && !field.upload) || worded[name])
      .map(async (column) => {
        const exported = worded[column.name];
        return {
          field: column.field,
          label: labelOf(column),
          options: exported ? [] : await optionsFor(column.field, signal),
          value: exported ? (record: Values) => exported(record, translate) : undefined,
        };
      });
    const filter = { ...(list.filterValues as Values), ...secrets };
    const [{ sheetOf }, described, { data }] = await Promise.all([
      import('./sheetOf'),
      Promise.all(columns),
      dataProvider.getAll(resource.name, { filter, sort: list.sort, signal, onProgress }),
    ]);
    return sheetOf(resource.fields, described, data, translate);
  };
}

interface Props {
  /** The filters that are not in the address. */
  secrets: Values;
  onApply: (search: string) => void;
}

/** The toolbar of a generated list. */
export function ListToolbar({ secrets, onApply }: Props) {
  const { resource, slots } = useEntity();
  const { all, labelOf } = useColumns();
  const read = useSheet(secrets);
  const filter = { ...(useListContext().filterValues as Values), ...secrets };
  const exported = {
    resource: resource.name,
    filter: pick(
      filter,
      resource.list.filters.map(({ name }) => name),
    ),
    secrets: resource.list.filters
      .filter(({ fields }) => fields.some(({ secret }) => secret))
      .map(({ name }) => name),
  };
  const columns = all
    .filter(({ label }) => label !== '')
    .map((column) => ({ ...column, label: labelOf(column) }));
  return (
    <Toolbar
      parameters={useListView()}
      hasSecrets={Object.keys(secrets).length > 0}
      onApply={resource.list.filters.length > 0 ? onApply : undefined}
    >
      <ColumnsButton columns={columns} />
      {!slots.without?.includes('export') && <ExportButton read={read} of={exported} />}
    </Toolbar>
  );
}
