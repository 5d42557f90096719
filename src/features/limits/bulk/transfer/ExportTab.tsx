import { Alert, Box } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../../../api/authProvider';
import { useProvider } from '../../../../api/dataProvider';
import { messageOf } from '../../../../api/messageOf';
import { MultiSelect } from '../../../../crud/inputs/MultiSelect';
import { optionFor } from '../../../../crud/useOptions';
import { inOwnWords } from '../../../../i18n/language';
import { naming } from '../../../../ui/naming';
import type { Progress } from '../../../../ui/WorkDialog';
import { useOperators } from '../../options';

type ExportForm = ReturnType<typeof useExport>;

const NO_RESULT = { files: [] as string[], failures: [] as string[] };

/** One zip for each operator, in turn. One that fails does not stop the others. */
export function useExport() {
  const translate = useTranslate();
  const [provider, { options }] = [useProvider(), useOperators()];
  const [operators, setOperators] = useState<number[]>([]);
  const [tried, setTried] = useState(false);
  const [progress, setProgress] = useState<Progress>();
  const [result, setResult] = useState(NO_RESULT);

  async function exportAll() {
    setTried(true);
    setResult(NO_RESULT);
    const { files, failures } = structuredClone(NO_RESULT);
    const total = operators.length;
    for (const [done, operator] of operators.entries()) {
      const name = optionFor(options, operator).label;
      const text = translate('limitsTransfer.exporting', { name, turn: done + 1, total });
      setProgress({ text, share: total > 1 ? done / total : undefined });
      await provider.exportLimits({ operator, file: `${name}.zip` }).then(
        () => files.push(`${name}.zip`),
        (error: unknown) => failures.push(naming(name, inOwnWords(messageOf(error)))),
      );
    }
    setProgress(undefined);
    setResult({ files, failures });
  }

  return {
    operators,
    setOperators,
    error: tried && operators.length === 0 ? translate('limitsTransfer.needsOperators') : undefined,
    submit: () => void exportAll(),
    progress,
    result,
  };
}

export function ExportTab({ form }: { form: ExportForm }) {
  const translate = useTranslate();
  const knowsFormat = useCan('hasKnownLimits');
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
