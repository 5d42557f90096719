import { Alert, Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { useCapability } from '../../../../api/capabilities';
import { MultiSelect } from '../../../../crud/inputs/MultiSelect';
import { useOperators } from '../../options';
import type { ExportForm } from './useExport';

export function ExportTab({ form }: { form: ExportForm }) {
  const translate = useTranslate();
  const knowsFormat = useCapability('limits');
  const { files, failures } = form.result;
  return (
    <>
      <Box sx={{ color: 'text.secondary' }}>
        {translate(knowsFormat ? 'limitsTransfer.exportFormat' : 'limitsTransfer.exportZips')}
      </Box>
      <MultiSelect
        {...useOperators()}
        required
        label={translate('limitsBulk.operators')}
        error={form.error}
        value={form.operators}
        onChange={form.setOperators}
      />
      {failures.length > 0 && (
        <Alert severity="error">
          {failures.map((failure, index) => (
            <div key={index}>{failure}</div>
          ))}
        </Alert>
      )}
      {files.length > 0 && (
        <Alert severity="success">
          {translate('limitsTransfer.downloaded', { files: files.join(', ') })}
        </Alert>
      )}
    </>
  );
}
