import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { useCanAccess, useTranslate, type RaRecord } from 'react-admin';
import type { Verb } from '../../core/declaration';
import { PageActions } from '../ui/PageActions';
import { EntityContext, type Entity } from './entity';
import { EntityList } from './list/EntityList';
import { RemoveDialog } from './RemoveDialog';

const RecordDialog = lazy(() => import('./form/RecordDialog'));

/** A resource's list with its dialogs. A dialog works on the row as it was when clicked. */
export function EntityScreen({ entity }: { entity: Entity }) {
  const translate = useTranslate();
  const { resource, slots } = entity;
  const { canAccess: writable = false } = useCanAccess({ resource: resource.name, action: 'edit' });
  const [dialog, setDialog] = useState<{ verb: Verb; record?: RaRecord }>();
  const close = () => setDialog(undefined);

  return (
    <EntityContext value={entity}>
      {writable && (
        <PageActions>
          {slots.actions && <slots.actions />}
          {resource.calls.includes('create') && resource.list.createButton !== false && (
            <Button
              variant="contained"
              startIcon={<Add />}
              onClick={() => setDialog({ verb: 'create' })}
            >
              {translate('crud.create')}
            </Button>
          )}
        </PageActions>
      )}
      <EntityList onAction={writable ? (verb, record) => setDialog({ verb, record }) : undefined} />
      {dialog?.verb === 'remove' && dialog.record && (
        <RemoveDialog record={dialog.record} onClose={close} />
      )}
      <Suspense>
        {dialog && dialog.verb !== 'remove' && (
          <RecordDialog key={dialog.record?.id} record={dialog.record} onClose={close} />
        )}
      </Suspense>
    </EntityContext>
  );
}
