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

type Picker = (record: Values) => boolean;

/** Reads a generated list for its export: its key and the columns on screen, of every matching row. */
function useSheet(only: Picker): ReadSheet {
  const translate = useTranslate();
  const { resource, catalog, slots } = useEntity();
  const labels = useLabels();
  const dataProvider = useProvider();
  const { sort } = useListContext();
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
    const reading = dataProvider.getAll(resource.name, { filter, sort, signal, onProgress });
    return sheetOf(
      source,
      reading.then(({ data }) => data.filter(only)),
    );
  };
}

/** The Export button of a generated list. `only` picks among its matching rows. */
export function ListExport({ only = () => true }: { only?: Picker }) {
  const { resource } = useEntity();
  const exported = {
    resource: resource.name,
    filter: useListFilters().declared,
    secrets: resource.list.filters
      .filter(({ fields }) => fields.some(({ secret }) => secret))
      .map(({ name }) => name),
  };
  return <ExportButton read={useSheet(only)} of={exported} />;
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
      hasSecrets={Object.keys(secrets).length > 0}
      onApply={resource.list.filters.length > 0 ? onApply : undefined}
    >
      <ColumnsButton columns={columns} />
      {exports && <ListExport />}
    </Toolbar>
  );
}
