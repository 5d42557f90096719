import { useListContext, useTranslate } from 'react-admin';
import type { Field } from '../../../core/fields';
import type { Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { useProvider } from '../../api/dataProvider';
import { useEntity, useLabels } from '../entity';
import { useColumns } from '../list/useColumns';
import { useListFilters } from '../list/useRows';
import { fixedOptions, optionsOf } from '../useOptions';
import { useListView } from './links';
import { ColumnsButton, ExportButton, Toolbar, type ReadSheet } from './Toolbar';

/** Reads a generated list for its export: the columns on screen, of every matching row. */
function useSheet(): ReadSheet {
  const translate = useTranslate();
  const { resource, catalog, slots } = useEntity();
  const labels = useLabels();
  const dataProvider = useProvider();
  const { sort } = useListContext();
  const filter = useListFilters().all;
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
    const [{ sheetOf }, described, { data }] = await Promise.all([
      import('./sheetOf'),
      Promise.all(columns),
      dataProvider.getAll(resource.name, { filter, sort, signal, onProgress }),
    ]);
    return sheetOf(resource.fields, described, data, translate);
  };
}

/** The toolbar of a generated list. */
export function ListToolbar({ onApply }: { onApply: (search: string) => void }) {
  const { resource, slots } = useEntity();
  const { all, labelOf } = useColumns();
  const read = useSheet();
  const exports = useCan('export', resource.name) && !slots.without?.includes('export');
  const { secrets, declared } = useListFilters();
  const exported = {
    resource: resource.name,
    filter: declared,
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
      {exports && <ExportButton read={read} of={exported} />}
    </Toolbar>
  );
}
