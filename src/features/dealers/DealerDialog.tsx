import Delete from '@mui/icons-material/DeleteOutlined';
import { FormHelperText } from '@mui/material';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { Role } from '../../../core/access';
import { CheckboxInput, SelectInput } from '../../../core/fields/choice/view';
import { TextInput } from '../../../core/fields/text/view';
import { checkImage } from '../../../core/images';
import { asList, asText, type Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { useCurrentUser } from '../../api/currentUser';
import { useProvider } from '../../api/dataProvider';
import { toast } from '../../api/toast';
import { EntityContext, useEntity, useLabels, type FormProps } from '../../crud/entity';
import RecordDialog from '../../crud/form/RecordDialog';
import type { InputProps } from '../../crud/inputs/InputProps';
import { useNamedOptions, useTarget } from '../../crud/useOptions';
import { IconAction } from '../../ui/IconAction';
import { PicturePicker } from '../../ui/Picture';

/** Dealer or Viewer: ticking one unticks the other. */
function RoleInput(props: InputProps) {
  const { setValue } = useFormContext();
  return (
    <CheckboxInput
      {...props}
      onChange={(ticked) => {
        if (ticked) setValue(props.field.name === 'viewer' ? 'manager' : 'viewer', 0);
        props.onChange(ticked);
      }}
    />
  );
}

/** Says why Save is held back when the tables did not load. */
function TablesInput(props: InputProps) {
  const translate = useTranslate();
  const cause = useNamedOptions(useTarget(props.field)).error?.message;
  const failure = cause && translate('dealers.tablesFailed', { cause });
  return <SelectInput {...props} error={props.error ?? failure} />;
}

function BarcodeInput(props: InputProps) {
  const translate = useTranslate();
  return <TextInput {...props} placeholder={translate('dealers.barcodePlaceholder')} />;
}

const PHOTO_UPLOAD = ['dealers', 'photo'];

/** Uploads the photo when it is chosen. The dealer gets it on Save. */
function PhotoInput({ field, label, value, onChange, error }: InputProps) {
  const translate = useTranslate();
  const provider = useProvider();
  const { phrase } = useLabels();
  const upload = useMutation({
    mutationKey: PHOTO_UPLOAD,
    async mutationFn(file: File) {
      const image = checkImage(new Uint8Array(await file.arrayBuffer()), {});
      if ('code' in image) throw new Error(phrase({ ...image, field, path: field.path }));
      const path = await provider.uploadPhoto(file);
      if (!path) throw new Error(translate('dealers.noPhotoPath'));
      onChange(path);
    },
    onError: () => toast.error(translate('dealers.uploadFailed')),
  });
  const problem = upload.error?.message ?? error;
  const path = asText(value);

  return (
    <div>
      <PicturePicker
        label={label}
        path={path}
        buttonLabel={translate('crud.choose')}
        invalid={Boolean(problem)}
        busy={upload.isPending}
        onChoose={upload.mutate}
      >
        {path && (
          <IconAction
            label={translate('crud.removeNamed', { label })}
            icon={Delete}
            disabled={upload.isPending}
            onClick={() => onChange('')}
          />
        )}
      </PicturePicker>
      <FormHelperText error aria-live="polite">
        {problem ?? ' '}
      </FormHelperText>
    </div>
  );
}

const INPUTS = {
  authCode: BarcodeInput,
  manager: RoleInput,
  viewer: RoleInput,
  tables: TablesInput,
  photo: PhotoInput,
};

const WITH_OWN_TABLES: number[] = [Role.GameProvider, Role.GameProviderExtended];

/** Save waits for the tables, and for an upload, during which it would store the old photo. */
function useReady() {
  const tables = useNamedOptions(useEntity().catalog.get('tables'));
  const uploading = useIsMutating({ mutationKey: PHOTO_UPLOAD }) > 0;
  return tables.isLoaded && !uploading;
}

export default function DealerDialog({ original, ...props }: FormProps) {
  const translate = useTranslate();
  const entity = useEntity();
  const withInputs = useMemo(() => ({ ...entity, slots: { inputs: INPUTS, useReady } }), [entity]);
  const [{ type }, isScoped] = [useCurrentUser(), useCan('scopesDealers')];
  // Someone with tables of their own must give a dealer some of those, and cannot give all tables.
  const limited = isScoped && WITH_OWN_TABLES.includes(type);
  const form = useMemo(() => {
    const fields = entity.resource.fields.map((field) =>
      limited && field.name === 'alltables' ? { ...field, editor: 'none' as const } : field,
    );
    return { ...entity.resource, fields };
  }, [entity.resource, limited]);

  function missing(values: Values) {
    if (!values.manager && !values.viewer) return translate('dealers.chooseRole');
    const lacksTable = limited && asList(values.tables).length === 0;
    return lacksTable ? translate('dealers.chooseTable') : undefined;
  }

  return (
    <EntityContext value={withInputs}>
      <RecordDialog
        {...props}
        form={form}
        // Someone who cannot give all tables could not untick them either.
        original={original && limited ? { ...original, alltables: false } : original}
        missing={missing}
        // A hidden field is left out, and an existing back end would then keep the old tables.
        dataOf={(body) => ({ ...body, tables: body.tables ?? [] })}
      />
    </EntityContext>
  );
}
