import Delete from '@mui/icons-material/DeleteOutlined';
import { FormHelperText } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { checkImage } from '../../../core/images';
import { asText, isObject } from '../../../core/values';
import { hasCapability } from '../../api/capabilities';
import { request } from '../../api/http';
import { uploadUrl } from '../../api/uploads';
import type { InputProps } from '../../crud/inputs/InputProps';
import { useLabels } from '../../crud/useLabels';
import { IconAction } from '../../ui/IconAction';
import { PicturePicker } from '../../ui/PicturePicker';
import { toast } from '../../ui/toast';

export const PHOTO_UPLOAD = ['dealers', 'photo'];

/** An existing back end keeps a photo's whole address; the bundled server keeps its path. */
function toStore(path: string): string {
  const address = uploadUrl(path);
  return !hasCapability('live') && URL.canParse(address) ? address : path;
}

/** Uploads the photo when it is chosen. The dealer gets it on Save. */
export function PhotoInput({ field, label, value, onChange, error }: InputProps) {
  const translate = useTranslate();
  const { phrase } = useLabels();
  const upload = useMutation({
    mutationKey: PHOTO_UPLOAD,
    async mutationFn(file: File) {
      const image = checkImage(new Uint8Array(await file.arrayBuffer()), {});
      if ('code' in image) throw new Error(phrase({ ...image, field, path: field.path }));
      const body = new FormData();
      body.set('file', file);
      const reply = await request('/dealers/upload-photo', { method: 'POST', body });
      const path = isObject(reply) && reply.url;
      if (!path || typeof path !== 'string') throw new Error(translate('dealers.noPhotoPath'));
      onChange(toStore(path));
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
