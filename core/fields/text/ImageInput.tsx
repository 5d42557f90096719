import Delete from '@mui/icons-material/DeleteOutlined';
import { FormHelperText } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { holdFile, releaseFile } from '../../../src/api/uploads';
import type { InputProps } from '../../../src/crud/inputs/InputProps';
import { useLabels } from '../../../src/crud/entity';
import { IconAction } from '../../../src/ui/IconAction';
import { PicturePicker } from '../../../src/ui/Picture';
import { checkImage } from '../../images';
import { formatJson, objectIn } from '../../json';
import { asText } from '../../values';

/** The picture that an upload's `into` already names, inside a section or in a JSON field's text. */
function useStoredPicture(into = '') {
  const { getValues, setValue } = useFormContext();
  const [holder = '', key = ''] = into.split('.');
  const path = useWatch({
    compute: (values: Record<string, unknown>) => asText(objectIn(values[holder])?.[key]),
  });
  return {
    path,
    remove() {
      const held: unknown = getValues(holder);
      if (typeof held === 'string')
        setValue(holder, formatJson({ ...objectIn(held), [key]: undefined }));
      else setValue(into, '');
    },
  };
}

/** A picture, checked when it is chosen and uploaded with the record. */
export default function ImageInput(props: InputProps) {
  const { field, label, value, onChange, error, hint, disabled } = props;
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
            label={translate('crud.removeNamed', { label })}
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
