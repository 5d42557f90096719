import Delete from '@mui/icons-material/DeleteOutlined';
import { Box, Button, FormHelperText, Typography } from '@mui/material';
import { useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { checkImage } from '../../../core/images';
import { asText } from '../../../core/values';
import { holdFile, releaseFile } from '../../api/uploads';
import { IconAction } from '../../ui/IconAction';
import { Picture } from '../../ui/Picture';
import { useLabels } from '../useLabels';
import type { InputProps } from './InputProps';
import { useStoredPicture } from './useStoredPicture';

/** A picture, checked when it is chosen and uploaded with the record. */
export default function ImageInput({
  field,
  label,
  value,
  onChange,
  error,
  hint,
  disabled,
}: InputProps) {
  const translate = useTranslate();
  const { phrase } = useLabels();
  const chooser = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const stored = useStoredPicture(field.upload?.into);
  const shown = asText(value) || stored.path;

  function replace(next: string) {
    releaseFile(value);
    setRefusal(undefined);
    onChange(next);
  }
  async function choose(file: File) {
    const result = checkImage(new Uint8Array(await file.arrayBuffer()), field.upload ?? {});
    if ('code' in result) setRefusal(phrase({ ...result, field, path: field.path }));
    else replace(holdFile(file));
  }

  return (
    <div>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1.5,
          p: 1,
          border: 1,
          borderRadius: 1,
          borderColor: (refusal ?? error) ? 'error.main' : 'divider',
        }}
      >
        <Picture path={shown} width={88} height={48} />
        <Typography variant="body2" sx={{ flex: 1, minWidth: 0 }}>
          {label}
        </Typography>
        {shown && (
          <IconAction
            label={translate('crud.removePicture', { label })}
            icon={Delete}
            disabled={disabled}
            onClick={() => (value ? replace('') : stored.remove())}
          />
        )}
        <Button
          size="small"
          variant="outlined"
          disabled={disabled}
          onClick={() => chooser.current?.click()}
        >
          {translate('crud.choose')}
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          aria-label={label}
          accept=".jpg,.jpeg,.png,.svg,.bmp,.gif"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            // So that choosing the same file again, once mended, is a change too.
            target.value = '';
            if (file) void choose(file);
          }}
        />
      </Box>
      <FormHelperText error={Boolean(refusal ?? error)} aria-live="polite">
        {refusal ?? error ?? hint}
      </FormHelperText>
    </div>
  );
}
