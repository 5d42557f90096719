import { EntityContext } from '../../crud/entity';
import { EntityList } from '../../crud/list/EntityList';
import { DialogHost } from '../../crud/useDialog';
import { LiveTables } from '../tables/LiveTables';
import { BulkActions } from './BulkActions';
import { floorTables } from './entity';

export default function TableOperationsPage() {
  return (
    <EntityContext value={floorTables}>
      <DialogHost>
        <LiveTables>
          <EntityList>
            <BulkActions />
          </EntityList>
        </LiveTables>
      </DialogHost>
    </EntityContext>
  );
}
