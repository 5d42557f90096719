import { useListContext, useTranslate } from 'react-admin';
import { MAX_BULK_RECORDS } from '../../../core/bulk';
import type { Field } from '../../../core/fields';
import type { Key, Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { useProvider } from '../../api/dataProvider';
import { useEntity, useLabels } from '../entity';
import { useColumns } from '../list/useColumns';
import { useListFilters } from '../list/useRows';
import { fixedOptions, optionsOf } from '../useOptions';
import { useListView } from './links';
import { ColumnsButton, ExportButton, Toolbar, type ReadSheet } from './Toolbar';

/** Reads a generated list for its export: its key and the columns on screen, of every matching row. */
function useSheet(keys?: ReadonlySet<Key>): ReadSheet {
  const translate = useTranslate();
  const { resource, catalog, slots } = useEntity();
  const labels = useLabels();
  const dataProvider = useProvider();
  const { sort, total = 0 } = useListContext();
  const filter = useListFilters().all;
  const { shown, labelOf } = useColumns();
  const exported = { ...slots.exported, ...slots.useExported?.() };

  async function optionsFor(field: Field, signal: AbortSignal) {
    const fixed = fixedOptions(field, labels);
    if (!field.reference) return fixed;
    const { data } = await dataProvider.getOptions(field.reference, { signal });
    return [...fixed, ...optionsOf(catalog.get(field.reference), data)];
  }

  return async (signal, onProgress) => {
    const { sheetOf } = await import('./sheetOf');
    const source = {
      resource,
      catalog,
      labels,
      translate,
      slots: { ...slots, exported },
      shown: shown.map((column) => ({ ...column, label: labelOf(column) })),
      optionsFor: (field: Field) => optionsFor(field, signal),
    };
    // Only the whole list gives its order, but a very long one is not read for a few of its rows.
    // `getMany` would put any other key in the place of the id.
    const reading: Promise<{ data: Values[] }> =
      keys && total > MAX_BULK_RECORDS && resource.key.name === 'id'
        ? dataProvider.getMany(resource.name, { ids: [...keys], signal })
        : dataProvider.getAll(resource.name, { filter, sort, signal, onProgress });
    return sheetOf(
      source,
      reading.then(({ data }) =>
        data.filter((record) => keys?.has(record[resource.key.name] as Key) ?? true),
      ),
    );
  };
}

/** The Export button of a generated list. `keys` picks among its matching rows. */
export function ListExport({ keys }: { keys?: ReadonlySet<Key> }) {
  const { resource } = useEntity();
  const exported = {
    resource: resource.name,
    filter: useListFilters().declared,
    secrets: resource.list.filters
      .filter(({ fields }) => fields.some(({ secret }) => secret))
      .map(({ name }) => name),
  };
  return <ExportButton read={useSheet(keys)} of={exported} />;
}

/** The toolbar of a generated list. */
export function ListToolbar({ onApply }: { onApply: (search: string) => void }) {
  const { resource, slots } = useEntity();
  const { all, labelOf } = useColumns();
  const exports = useCan('export', resource.name) && !slots.without?.includes('export');
  const { secrets } = useListFilters();
  const columns = all
    .filter(({ label }) => label !== '')
    .map((column) => ({ ...column, label: labelOf(column) }));
  return (
    <Toolbar
      parameters={useListView()}
      onMatches={slots.onMatches && <slots.onMatches />}
      hasSecrets={Object.keys(secrets).length > 0}
      onApply={resource.list.filters.length > 0 ? onApply : undefined}
    >
      <ColumnsButton columns={columns} />
      {exports && <ListExport />}
    </Toolbar>
  );
}
