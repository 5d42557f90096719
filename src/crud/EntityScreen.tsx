import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { Fragment, lazy } from 'react';
import { useCanAccess, useTranslate, type RaRecord } from 'react-admin';
import type { Verb } from '../../core/declaration';
import { PageActions } from '../ui/PageActions';
import { EntityContext, useEntity, type Entity } from './entity';
import { EntityList } from './list/EntityList';
import { RemoveDialog } from './RemoveDialog';
import { useLinkedRecord } from './tools/useLinkedRecord';
import { DialogHost, useDialog } from './useDialog';

const RecordDialog = lazy(() => import('./form/RecordDialog'));

function LinkedRecord() {
  const Form = useEntity().slots.form ?? RecordDialog;
  useLinkedRecord((record, onClose) => <Form record={record} onClose={onClose} />);
  return null;
}

function ListWithActions() {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const { canAccess: writable = false } = useCanAccess({ resource: resource.name, action: 'edit' });
  const { open, close } = useDialog();
  const Form = slots.form ?? RecordDialog;
  // A dialog works on the row as it was when clicked.
  const act = (verb: Verb, record?: RaRecord) =>
    open(
      verb === 'remove' && record ? (
        <RemoveDialog record={record} onClose={close} />
      ) : (
        <Form record={record} onClose={close} />
      ),
    );

  return (
    <EntityList onAction={writable ? act : undefined}>
      <LinkedRecord />
      {writable && (
        <PageActions>
          {slots.actions && <slots.actions />}
          {resource.calls.includes('create') && resource.list.createButton !== false && (
            <Button variant="contained" startIcon={<Add />} onClick={() => act('create')}>
              {translate('crud.create')}
            </Button>
          )}
        </PageActions>
      )}
    </EntityList>
  );
}

/** A resource's list with its dialogs. */
export function EntityScreen({ entity }: { entity: Entity }) {
  const Frame = entity.slots.frame ?? Fragment;
  return (
    <EntityContext value={entity}>
      <DialogHost>
        <Frame>
          <ListWithActions />
        </Frame>
      </DialogHost>
    </EntityContext>
  );
}
