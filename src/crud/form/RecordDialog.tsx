import { use } from 'react';
import { useCreate, useTranslate, useUpdate, type RaRecord } from 'react-admin';
import type { Validator } from '../../../core/validate';
import type { Values } from '../../../core/values';
import type { WriteMeta } from '../../api/dataProvider';
import { useEntity, type Entity } from '../entity';
import { nameOf } from '../nameOf';
import { useLabels } from '../useLabels';
import { FormDialog } from './FormDialog';

const validators = new WeakMap<Entity, Promise<Validator>>();

function useValidator(entity: Entity): Validator {
  const loading = validators.get(entity) ?? entity.loadValidator();
  validators.set(entity, loading);
  return use(loading);
}

const WAIT_FOR_SERVER = { mutationMode: 'pessimistic', returnPromise: true } as const;

/** Creates a record, or edits the one given. */
export default function RecordDialog({
  record,
  onClose,
}: {
  record?: RaRecord;
  onClose: () => void;
}) {
  const translate = useTranslate();
  const entity = useEntity();
  const { resource } = entity;
  const { noun } = useLabels();
  const [create] = useCreate();
  const [update] = useUpdate();
  const save = (data: Values, meta: WriteMeta) =>
    record
      ? update(resource.name, { id: record.id, data, previousData: record, meta }, WAIT_FOR_SERVER)
      : create(resource.name, { data, meta }, WAIT_FOR_SERVER);

  return (
    <FormDialog
      title={translate(record ? 'crud.editTitle' : 'crud.createTitle', { noun })}
      subtitle={record && nameOf(resource, record)}
      form={resource}
      validate={useValidator(entity)}
      record={record}
      onSave={save}
      onClose={onClose}
    />
  );
}
