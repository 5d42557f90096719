import Close from '@mui/icons-material/Close';
import { Box, Button, Dialog, DialogActions, DialogTitle, useMediaQuery } from '@mui/material';
import { useMemo, useState } from 'react';
import { useTranslate } from 'react-admin';
import { FormProvider } from 'react-hook-form';
import type { Field } from '../../../core/fields';
import type { Form } from '../../../core/form';
import type { Validator } from '../../../core/validate';
import type { Values } from '../../../core/values';
import { useCapability } from '../../api/capabilities';
import type { WriteMeta } from '../../api/dataProvider';
import { ApiError } from '../../api/http';
import { IconAction } from '../../ui/IconAction';
import { useDiscardGuard } from '../../ui/useDiscardGuard';
import { useWrite } from '../useWrite';
import { FormBody, MANY_TABS } from './FormBody';
import { inputsOf, tabsOf } from './tabs';
import { useRecordForm } from './useRecordForm';

interface Props {
  title: string;
  subtitle?: string;
  form: Form;
  validate: Validator;
  /** Missing when something new is made. */
  record?: Values;
  /** Why nothing can be changed, if that is so. */
  locked?: string | false;
  /** False holds Save back. */
  ready?: boolean;
  onSave: (body: Values, meta: WriteMeta) => Promise<unknown>;
  onClose: () => void;
}

/** The large modal with a Save button, drawn from a form's fields. */
export function FormDialog({
  title,
  subtitle,
  form: declared,
  validate,
  record,
  locked,
  ready = true,
  onSave,
  onClose,
}: Props) {
  const translate = useTranslate();
  const extras = useCapability('extras');
  const fullScreen = useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
  const { form, isDirty, submit } = useRecordForm(declared, validate, record);
  const { run, busy } = useWrite(onClose);
  const { close, question } = useDiscardGuard(isDirty, onClose);
  const [faulty, setFaulty] = useState<string[]>([]);

  const creating = !record;
  const tabs = useMemo(() => {
    // What the server fills in is shown once it exists. A lookup only repeats its reference.
    const isOffered = ({ readOnly, extra, from, path, editor, shownOnEdit }: Field) =>
      editor !== 'none' &&
      (extras || !extra) &&
      !(readOnly && (creating || from || (path === 'id' && !shownOnEdit)));
    const inputs = inputsOf(declared.fields).filter(isOffered);
    return tabsOf(
      locked ? inputs.map((field) => ({ ...field, readOnly: true })) : inputs,
      declared.tabs,
    ).filter(
      ({ name, fields }) =>
        creating || name === '' || !fields.every(({ createOnly }) => createOnly),
    );
  }, [declared, creating, extras, locked]);

  async function save() {
    const problems = await submit(async (body) => {
      const error = await run((meta) => onSave(body, meta));
      return error instanceof ApiError ? error.body.errors : undefined;
    });
    setFaulty(Object.keys(problems));
  }

  return (
    <Dialog
      open
      fullWidth
      fullScreen={fullScreen}
      maxWidth={false}
      onClose={busy ? undefined : close}
      // Pinned to the top, so that a taller tab or a message does not move the dialog.
      sx={fullScreen ? {} : { '& .MuiDialog-container': { alignItems: 'flex-start' } }}
      slotProps={{ paper: { sx: { maxWidth: tabs.length > MANY_TABS ? 1040 : 800 } } }}
    >
      <Box
        component="form"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          void save();
        }}
        sx={{ display: 'flex', flexDirection: 'column', flexGrow: 1, minHeight: 0 }}
      >
        <DialogTitle noWrap sx={{ pr: 8, flexShrink: 0 }}>
          {title}{' '}
          <Box component="span" sx={{ ml: 1, color: 'text.secondary', fontWeight: 400 }}>
            {subtitle}
          </Box>
        </DialogTitle>
        <FormProvider {...form}>
          <FormBody tabs={tabs} creating={creating} faulty={faulty} />
        </FormProvider>
        <DialogActions>
          {locked && <Box sx={{ mr: 'auto', color: 'text.secondary' }}>{locked}</Box>}
          <Button variant="outlined" disabled={busy} onClick={close}>
            {translate('ui.cancel')}
          </Button>
          <Button
            type="submit"
            variant="contained"
            loading={busy}
            disabled={Boolean(locked) || !ready}
          >
            {translate('crud.save')}
          </Button>
        </DialogActions>
      </Box>
      <IconAction
        label={translate('crud.close')}
        icon={Close}
        disabled={busy}
        onClick={close}
        sx={{ position: 'absolute', top: 16, right: 16 }}
      />
      {question}
    </Dialog>
  );
}
