import { Autocomplete, Box, Button, TextField } from '@mui/material';
import { useId, useState } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { sameValue, type Problems } from '../../../../core/values';
import type { Term } from '../../../../domain/localization/wire';
import { ApiError } from '../../../api/ApiError';
import { useOperation } from '../../../api/useOperation';
import { inOwnWords } from '../../../i18n/language';
import { Modal } from '../../../ui/LargeDialog';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { useGroups } from '../lists';
import { useTexts } from '../useTexts';

interface Props {
  term?: Term;
  onClose: () => void;
  onSaved?: (key: string) => void;
}

export function TermDialog({ term, onClose, onSaved }: Props) {
  const [text, translate, formId] = [useTexts(), useTranslate(), useId()];
  const groups = useGroups().items.map(({ name }) => name);
  const { group: filtered = '' } = useListContext().filterValues as { group?: string };
  const [start] = useState(
    term ? { key: term.key, group: term.group ?? '' } : { key: '', group: filtered, english: '' },
  );
  const [values, setValues] = useState(start);
  const [problems, setProblems] = useState<Problems>({});
  const { close, question } = useDiscardGuard(() => !sameValue(values, start), onClose);
  const { run, busy } = useOperation('saveRecord', {
    onSuccess() {
      onClose();
      onSaved?.(values.key.trim());
    },
  });

  async function submit() {
    const { error } = await run({ resource: 'terms', record: term, data: values });
    if (error instanceof ApiError) setProblems(error.body.errors ?? {});
  }
  const described = (name: string) => ({
    label: text(`grid.${name}`),
    error: name in problems,
    helperText: inOwnWords(problems[name]),
  });

  return (
    <Modal
      title={text(term ? 'grid.editTerm' : 'grid.addTerm')}
      width={480}
      busy={busy}
      onClose={close}
      actions={
        <Button type="submit" form={formId} variant="contained" loading={busy}>
          {translate('crud.save')}
        </Button>
      }
    >
      <Box
        component="form"
        id={formId}
        sx={{ display: 'grid', gap: 2 }}
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <TextField
          {...described('key')}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- a modal has to take the focus
          autoFocus
          autoComplete="off"
          value={values.key}
          onChange={(event) => setValues({ ...values, key: event.target.value })}
        />
        <Autocomplete
          freeSolo
          options={groups}
          inputValue={values.group}
          onInputChange={(event, group) => event && setValues({ ...values, group })}
          renderInput={(params) => <TextField {...params} {...described('group')} />}
        />
        {!term && (
          <TextField
            {...described('english')}
            multiline
            minRows={2}
            value={values.english}
            onChange={(event) => setValues({ ...values, english: event.target.value })}
          />
        )}
      </Box>
      {question}
    </Modal>
  );
}
