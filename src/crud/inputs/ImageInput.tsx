import Delete from '@mui/icons-material/DeleteOutlined';
import { FormHelperText } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { checkImage } from '../../../core/images';
import { asText } from '../../../core/values';
import { holdFile, releaseFile } from '../../api/uploads';
import { IconAction } from '../../ui/IconAction';
import { PicturePicker } from '../../ui/PicturePicker';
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
      <PicturePicker
        label={label}
        path={shown}
        buttonLabel={translate('crud.choose')}
        invalid={Boolean(refusal ?? error)}
        disabled={disabled}
        onChoose={(file) => void choose(file)}
      >
        {shown && (
          <IconAction
            label={translate('crud.removePicture', { label })}
            icon={Delete}
            disabled={disabled}
            onClick={() => (value ? replace('') : stored.remove())}
          />
        )}
      </PicturePicker>
      <FormHelperText error={Boolean(refusal ?? error)} aria-live="polite">
        {refusal ?? error ?? hint}
      </FormHelperText>
    </div>
  );
}
