import { Autocomplete, DialogContent, TextField, type TextFieldProps } from '@mui/material';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { sameValue, type Problems } from '../../../../core/values';
import type { Term } from '../../../../domain/localization/wire';
import { ApiError } from '../../../api/ApiError';
import { useOperation } from '../../../api/useOperation';
import { FormFrame } from '../../../crud/form/FormFrame';
import { useFormMode } from '../../../crud/form/useFormMode';
import { inOwnWords } from '../../../i18n/language';
import { useGroups } from '../lists';
import { useTexts } from '../useTexts';

interface Props {
  term?: Term;
  onClose: () => void;
  onSaved?: (key: string) => void;
}

export function TermDialog({ term, onClose, onSaved }: Props) {
  const text = useTexts();
  const { readOnly, title } = useFormMode(term && { ...term });
  const groups = useGroups().items.map(({ name }) => name);
  const { group: filtered = '' } = useListContext().filterValues as { group?: string };
  const [start] = useState(
    term ? { key: term.key, group: term.group ?? '' } : { key: '', group: filtered, english: '' },
  );
  const [values, setValues] = useState(start);
  const [problems, setProblems] = useState<Problems>({});
  const { run, busy } = useOperation('saveRecord', {
    onSuccess: () => onSaved?.(values.key.trim()),
    onDone: onClose,
  });

  async function submit() {
    const { error } = await run({ resource: 'terms', record: term, data: values });
    if (error instanceof ApiError) setProblems(error.body.errors ?? {});
  }
  const input = (name: 'key' | 'group' | 'english') => ({
    label: text(`grid.${name}`),
    error: name in problems,
    disabled: readOnly,
    helperText: inOwnWords(problems[name]),
  });
  const typed = (name: 'key' | 'english'): TextFieldProps => ({
    ...input(name),
    value: values[name],
    onChange: (event) => setValues({ ...values, [name]: event.target.value }),
  });

  return (
    <FormFrame
      title={readOnly ? title : text(term ? 'grid.editTerm' : 'grid.addTerm')}
      readOnly={readOnly}
      width={480}
      canSave
      busy={busy}
      isDirty={() => !sameValue(values, start)}
      onSave={() => void submit()}
      onClose={onClose}
    >
      <DialogContent dividers sx={{ display: 'grid', gap: 2, py: 2.5 }}>
        <TextField
          {...typed('key')}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- a modal has to take the focus
          autoFocus
          autoComplete="off"
        />
        <Autocomplete
          freeSolo
          disabled={readOnly}
          options={groups}
          inputValue={values.group}
          onInputChange={(event, group) => event && setValues({ ...values, group })}
          renderInput={(params) => <TextField {...params} {...input('group')} />}
        />
        {!term && <TextField {...typed('english')} multiline minRows={2} />}
      </DialogContent>
    </FormFrame>
  );
}
