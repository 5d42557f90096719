import { Box, FormHelperText } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { joinPath, POSTER_FOLDER, POSTER_PLACE } from '../../../domain/published/folders';
import { asText, isObject } from '../../../core/values';
import { request } from '../../api/http';
import type { InputProps } from '../../crud/inputs/InputProps';
import { useLabels } from '../../crud/useLabels';
import { PicturePicker } from '../../ui/PicturePicker';
import { toast } from '../../ui/toast';
import { posterIn, withPoster } from './poster';
import { POSTER_UPLOAD } from './usePosterSettled';

async function uploadPoster(file: File): Promise<string> {
  const body = new FormData();
  for (const [name, value] of Object.entries(POSTER_PLACE)) body.set(name, value);
  body.set('files_1', file);
  const reply = await request('/files/default-poster', { method: 'POST', body });
  return isObject(reply) ? asText(reply.file).replace(/^.*\//, '') : '';
}

export function PosterUpload({ field, value, onChange, disabled }: InputProps) {
  const translate = useTranslate();
  const { phrase } = useLabels();
  const { getValues } = useFormContext();

  /** Reads the value anew, since it can be typed in during the upload. */
  function valueWith(path: string) {
    const text = withPoster(asText(getValues(field.path)), path);
    if (!text) throw new Error(phrase({ code: 'pictureHolder', field, path: field.path }));
    return text;
  }
  const { mutate, isPending } = useMutation({
    mutationKey: POSTER_UPLOAD,
    async mutationFn(file: File) {
      // Nothing is published that the value could not take.
      valueWith('');
      const name = await uploadPoster(file);
      if (!name) throw new Error(translate('config.noPosterName'));
      onChange(valueWith(joinPath(POSTER_FOLDER, name)));
    },
    onError: (error) => toast.error(error.message),
  });

  return (
    <Box sx={{ mt: 1 }}>
      <PicturePicker
        label={translate('config.poster')}
        path={posterIn(asText(value))}
        buttonLabel={translate('config.uploadPoster')}
        busy={isPending}
        disabled={disabled}
        onChoose={mutate}
      />
      <FormHelperText>{translate('config.posterHint')}</FormHelperText>
    </Box>
  );
}
