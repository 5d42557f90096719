import { Box, FormHelperText } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import JsonInput from '../../../core/fields/nested/JsonInput';
import { asText, type Values } from '../../../core/values';
import { joinPath, POSTER_FOLDER } from '../../../domain/published/folders';
import { useProvider } from '../../api/dataProvider';
import { toastFailedWrite } from '../../api/toast';
import { useLabels } from '../../crud/entity';
import type { InputProps } from '../../crud/inputs/InputProps';
import { PicturePicker } from '../../ui/Picture';
import { useReadOnly } from '../../ui/readOnly';
import { POSTER_UPLOAD, posterIn, withPoster } from './poster';

function PosterUpload({ field, value, onChange, disabled }: InputProps) {
  const translate = useTranslate();
  const provider = useProvider();
  const { phrase } = useLabels();
  const readOnly = useReadOnly();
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
      const name = await provider.uploadPoster(file);
      if (!name) throw new Error(translate('config.noPosterName'));
      onChange(valueWith(joinPath(POSTER_FOLDER, name)));
    },
    onError: (error) => toastFailedWrite(error),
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
      {!readOnly && <FormHelperText>{translate('config.posterHint')}</FormHelperText>}
    </Box>
  );
}

export default function ValueInput(props: InputProps) {
  const isPoster = useWatch({
    compute: ({ key }: Values) => asText(key).trim() === 'default_poster',
  });
  return (
    <>
      <JsonInput {...props} />
      {isPoster && <PosterUpload {...props} />}
    </>
  );
}
