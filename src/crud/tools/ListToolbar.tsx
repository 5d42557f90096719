import { useListContext } from 'react-admin';
import { pick, type Values } from '../../../core/values';
import { useEntity } from '../entity';
import { useColumns } from '../list/useColumns';
import { ColumnsButton } from './ColumnsButton';
import { ExportButton } from './ExportButton';
import { Toolbar } from './Toolbar';
import { useListView } from './useListView';
import { useSheet } from './useSheet';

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
