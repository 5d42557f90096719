import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { Fragment, lazy } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../api/authProvider';
import { PageActions } from '../ui/PageActions';
import { EntityContext, hasCreateButton, useEntity, type Entity, type FormProps } from './entity';
import { EntityList } from './list/EntityList';
import { ActionButtons, type RowAction } from './list/RowActions';
import { RemoveDialog } from './RemoveDialog';
import { RecordLinkContext, useRecordLink } from './tools/links';
import { useLinkedRecord } from './tools/useLinkedRecord';
import { DialogHost, useDialog } from './useDialog';
import { useLabels } from './useLabels';

const RecordDialog = lazy(() => import('./form/RecordDialog'));

function Form(props: FormProps) {
  const Dialog = useEntity().slots.form ?? RecordDialog;
  return (
    <RecordLinkContext value={useRecordLink(props.record)}>
      <Dialog {...props} />
    </RecordLinkContext>
  );
}

function LinkedRecord() {
  useLinkedRecord((record, onClose) => <Form record={record} onClose={onClose} />);
  return null;
}

function ListWithActions() {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const { noun } = useLabels();
  const writable = useCan('edit', resource.name);
  const { open, close } = useDialog();
  // A dialog works on the row as it was when clicked.
  const act: RowAction = (action, record) =>
    open(
      {
        update: <Form record={record} onClose={close} />,
        duplicate: <Form original={record} onClose={close} />,
        remove: <RemoveDialog record={record} onClose={close} />,
      }[action],
    );

  return (
    <EntityList onAction={writable ? act : undefined}>
      <LinkedRecord />
      {writable && (
        <PageActions>
          <ActionButtons />
          {slots.actions && <slots.actions />}
          {hasCreateButton(resource) && (
            <Button
              variant="contained"
              startIcon={<Add />}
              onClick={() => open(<Form onClose={close} />)}
            >
              {slots.namedCreate
                ? translate('crud.createTitle', { noun })
                : translate('crud.create')}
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
