import Delete from '@mui/icons-material/DeleteOutlined';
import { FormHelperText } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { CheckboxInput, SelectInput } from '../../../core/fields/choice/view';
import { TextInput } from '../../../core/fields/text/view';
import { checkImage } from '../../../core/images';
import { asText } from '../../../core/values';
import { useProvider } from '../../api/dataProvider';
import type { InputProps } from '../../crud/inputs/InputProps';
import { useLabels } from '../../crud/useLabels';
import { useOptions } from '../../crud/useOptions';
import { IconAction } from '../../ui/IconAction';
import { PicturePicker } from '../../ui/PicturePicker';
import { toast } from '../../ui/toast';

/** A checkbox that, when ticked, unticks another. */
function Clearing({ other, ...props }: InputProps & { other: string }) {
  const { setValue } = useFormContext();
  return (
    <CheckboxInput
      {...props}
      onChange={(ticked) => {
        if (ticked) setValue(other, 0);
        props.onChange(ticked);
      }}
    />
  );
}

export const DealerInput = (props: InputProps) => <Clearing {...props} other="viewer" />;

export const ViewerInput = (props: InputProps) => <Clearing {...props} other="manager" />;

/** Says why Save is held back when the tables did not load. */
export function TablesInput(props: InputProps) {
  const translate = useTranslate();
  const cause = useOptions(props.field).error?.message;
  const failure = cause && translate('dealers.tablesFailed', { cause });
  return <SelectInput {...props} error={props.error ?? failure} />;
}

export function BarcodeInput(props: InputProps) {
  const translate = useTranslate();
  return <TextInput {...props} placeholder={translate('dealers.barcodePlaceholder')} />;
}

export const PHOTO_UPLOAD = ['dealers', 'photo'];

/** Uploads the photo when it is chosen. The dealer gets it on Save. */
export function PhotoInput({ field, label, value, onChange, error }: InputProps) {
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
            label={translate('crud.removePicture', { label })}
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
