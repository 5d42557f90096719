import { Box, Button, FormHelperText, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { joinPath, POSTER_FOLDER, POSTER_PLACE } from '../../../core/published/folders';
import { asText, isObject } from '../../../core/values';
import { request } from '../../api/http';
import type { InputProps } from '../../crud/inputs/InputProps';
import { useLabels } from '../../crud/useLabels';
import { Picture } from '../../ui/Picture';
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
  const chooser = useRef<HTMLInputElement>(null);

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
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1.5,
          p: 1,
          border: 1,
          borderRadius: 1,
          borderColor: 'divider',
        }}
      >
        <Picture path={posterIn(asText(value))} width={128} height={72} />
        <Typography variant="body2" sx={{ flex: 1 }}>
          {translate('config.poster')}
        </Typography>
        <Button
          size="small"
          variant="outlined"
          loading={isPending}
          disabled={disabled}
          onClick={() => chooser.current?.click()}
        >
          {translate('config.uploadPoster')}
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          aria-label={translate('config.poster')}
          accept=".jpg,.jpeg,.png,.svg,.bmp,.gif,.webp"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            target.value = '';
            if (file) mutate(file);
          }}
        />
      </Box>
      <FormHelperText>{translate('config.posterHint')}</FormHelperText>
    </Box>
  );
}
