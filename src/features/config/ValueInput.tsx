import { useWatch } from 'react-hook-form';
import { asText, type Values } from '../../../core/values';
import type { InputProps } from '../../crud/inputs/InputProps';
import JsonInput from '../../../core/fields/nested/JsonInput';
import { PosterUpload } from './PosterUpload';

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
