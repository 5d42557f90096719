import { useIsMutating } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslate } from 'react-admin';
import { Role } from '../../../core/access';
import { asList, type Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { useCurrentUser } from '../../api/currentUser';
import { EntityContext, useEntity, type FormProps } from '../../crud/entity';
import { useConflict } from '../../crud/form/conflict/useConflict';
import { FormDialog } from '../../crud/form/FormDialog';
import { useSubtitle } from '../../crud/form/useSubtitle';
import { useValidator } from '../../crud/form/useValidator';
import { useLabels } from '../../crud/useLabels';
import { useResourceOptions } from '../../crud/useOptions';
import { useRecordCalls } from '../../crud/useRecordCalls';
import {
  BarcodeInput,
  DealerInput,
  PHOTO_UPLOAD,
  PhotoInput,
  TablesInput,
  ViewerInput,
} from './inputs';

const INPUTS = {
  authCode: BarcodeInput,
  manager: DealerInput,
  viewer: ViewerInput,
  tables: TablesInput,
  photo: PhotoInput,
};

const WITH_OWN_TABLES: number[] = [Role.GameProvider, Role.GameProviderExtended];

/** Someone with tables of their own must give a dealer some of those, and cannot give all tables. */
function useDealerForm() {
  const { resource } = useEntity();
  const [{ type }, isScoped] = [useCurrentUser(), useCan('scopesDealers')];
  const limited = isScoped && WITH_OWN_TABLES.includes(type);
  const form = useMemo(() => {
    const fields = resource.fields.map((field) =>
      limited && field.name === 'alltables' ? { ...field, editor: 'none' as const } : field,
    );
    return { ...resource, fields };
  }, [resource, limited]);
  return { form, limited };
}

export default function DealerDialog(props: FormProps) {
  const { original, onClose } = props;
  const conflict = useConflict(props.record);
  const { record } = conflict;
  const subtitle = useSubtitle(record, original);
  const translate = useTranslate();
  const entity = useEntity();
  const withInputs = useMemo(() => ({ ...entity, slots: { inputs: INPUTS } }), [entity]);
  const { form, limited } = useDealerForm();
  const validate = useValidator();
  const { noun } = useLabels();
  const { save } = useRecordCalls();
  const tables = useResourceOptions(entity.catalog.get('tables'));
  // A Save during the upload would store the old photo.
  const uploading = useIsMutating({ mutationKey: PHOTO_UPLOAD }) > 0;

  function missing(values: Values) {
    if (!values.manager && !values.viewer) return translate('dealers.chooseRole');
    return limited && asList(values.tables).length === 0
      ? translate('dealers.chooseTable')
      : undefined;
  }

  if (!validate) return null;
  return (
    <EntityContext value={withInputs}>
      <FormDialog
        title={translate(record ? 'crud.editTitle' : 'crud.createTitle', { noun })}
        subtitle={subtitle}
        form={form}
        validate={validate}
        record={record}
        // Someone who cannot give all tables could not untick them either.
        original={original && limited ? { ...original, alltables: false } : original}
        conflict={conflict}
        ready={tables.options !== undefined && !uploading}
        missing={missing}
        // A hidden field is left out, and an existing back end would then keep the old tables.
        onSave={(body, meta) => save(record, { ...body, tables: body.tables ?? [] }, meta)}
        onClose={onClose}
      />
    </EntityContext>
  );
}
