import { Alert, Box, Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { LimitForm } from './useLimitForm';

/** Says where the amounts come from, and asks before typed ones are replaced. */
export function LimitNotices({ form }: { form: LimitForm }) {
  const translate = useTranslate();
  const { choices, newTemplate, fromTemplate, outdated, draft, setDraft } = form;
  const rows = newTemplate?.rows;

  if (fromTemplate) {
    return (
      <Alert severity="info">
        {translate('limitEditor.fromTemplate')}{' '}
        {rows && translate('limitEditor.templateSize', { smart_count: rows.length })}
      </Alert>
    );
  }
  if (choices.templateId !== undefined) {
    return (
      <Alert severity="info">
        <div>{translate('limitEditor.editedInTemplate')}</div>
        {newTemplate && !newTemplate.loading && !rows && translate('limitEditor.takesTemplate')}
      </Alert>
    );
  }
  return (
    outdated && (
      <Alert severity="warning">
        {translate('limitEditor.otherDefaults')}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
          <Button size="small" variant="outlined" onClick={() => setDraft(undefined)}>
            {translate('limitEditor.loadDefaults')}
          </Button>
          <Button size="small" variant="outlined" onClick={() => setDraft(draft)}>
            {translate('limitEditor.keepAmounts')}
          </Button>
        </Box>
      </Alert>
    )
  );
}
