import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { Fragment, lazy, use } from 'react';
import { useResourceContext, useTranslate } from 'react-admin';
import { useCan } from '../api/authProvider';
import { PageActions } from '../ui/PageActions';
import { ImportButton } from './bulk/ImportButton';
import {
  EntityContext,
  entityOf,
  hasCreateButton,
  useEntity,
  useLabels,
  type Entity,
  type FormProps,
  type Slots,
} from './entity';
import { EntityList } from './list/EntityList';
import { ActionButtons, type RowAction } from './list/RowActions';
import { RemoveDialog } from './RemoveDialog';
import { LinkedRecord } from './tools/LinkedRecord';
import { RecordLinkContext, useRecordLink } from './tools/links';
import { DialogHost, useDialog } from './useDialog';

const RecordDialog = lazy(() => import('./form/RecordDialog'));

function Form(props: FormProps) {
  const Dialog = useEntity().slots.form ?? RecordDialog;
  return (
    <RecordLinkContext value={useRecordLink(props.record)}>
      <Dialog {...props} />
    </RecordLinkContext>
  );
}

function ListWithActions() {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const { noun } = useLabels();
  const creates = useCan('create', resource.name) && hasCreateButton(resource);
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

  const create = () => open(<Form onClose={close} />);

  return (
    <EntityList onAction={act} onCreate={creates ? create : undefined}>
      <LinkedRecord form={Form} />
      <PageActions>
        <ActionButtons />
        {slots.actions && <slots.actions />}
        <ImportButton />
        {creates && (
          <Button variant="contained" startIcon={<Add />} onClick={create}>
            {translate(slots.namedCreate ? 'crud.createTitle' : 'crud.create', { noun })}
          </Button>
        )}
      </PageActions>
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

type SlotLoader = (name: string) => Promise<Slots> | undefined;

const entities = new Map<string, Promise<Entity>>();

/** The generated page of the resource in react-admin's context. */
export default function ResourcePage({ loadSlots }: { loadSlots: SlotLoader }) {
  const name = useResourceContext() ?? '';
  const entity =
    entities.get(name) ?? Promise.resolve(loadSlots(name)).then((slots) => entityOf(name, slots));
  entities.set(name, entity);
  return <EntityScreen key={name} entity={use(entity)} />;
}
