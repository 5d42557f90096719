import { Alert, Box, Tab, Tabs } from '@mui/material';
import { Fragment, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../../../api/authProvider';
import { useProvider } from '../../../../api/dataProvider';
import { messageOf } from '../../../../api/messageOf';
import { MultiSelect, OptionSelect } from '../../../../crud/inputs/OptionSelect';
import { optionFor } from '../../../../crud/useOptions';
import { inOwnWords } from '../../../../i18n/language';
import { naming } from '../../../../ui/format';
import type { Progress } from '../../../../ui/LargeDialog';
import { useOperators } from '../../options';
import { BulkDialog, useChoices } from '../BulkDialog';
import { useTransfers } from '../rights';
import { useImportTab } from './ImportTab';

/** One file for each operator, in turn. One that fails does not stop the others. */
function useExportTab() {
  const translate = useTranslate();
  const provider = useProvider();
  const knowsFormat = useCan('hasKnownLimits');
  const { choices, input } = useChoices({ operators: [] as number[] });
  const [isWorkbook, setWorkbook] = useState(false);
  const offered = useOperators(choices.operators);
  const [progress, setProgress] = useState<Progress>();
  const [result, setResult] = useState<{ files: string[]; failures: string[] }>();
  const total = choices.operators.length;

  async function exportAll() {
    setResult(undefined);
    const [files, failures]: [string[], string[]] = [[], []];
    for (const [done, operator] of choices.operators.entries()) {
      const name = optionFor(offered.options, operator).label;
      const text = translate('limitsTransfer.exporting', { name, turn: done + 1, total });
      setProgress({ text, share: total > 1 ? done / total : undefined });
      const file = `${name}.${isWorkbook ? 'xlsx' : 'zip'}`;
      await provider.exportLimits({ operator, file, ...(isWorkbook && { format: 'xlsx' }) }).then(
        () => files.push(file),
        (error: unknown) => failures.push(naming(name, inOwnWords(messageOf(error)))),
      );
    }
    setProgress(undefined);
    setResult({ files, failures });
  }

  const { files = [], failures = [] } = result ?? {};
  const error = result && total === 0 ? translate('limitsTransfer.needsOperators') : undefined;
  const content = (
    <>
      <Box sx={{ color: 'text.secondary' }}>
        {translate(knowsFormat ? 'limitsTransfer.exportFormat' : 'limitsTransfer.exportZips')}
      </Box>
      <MultiSelect {...input('operators')} {...offered} required error={error} />
      {knowsFormat && (
        <OptionSelect
          clearable={false}
          label={translate('limitsTransfer.format')}
          options={[
            { value: 'zip', label: translate('limitsTransfer.zip') },
            { value: 'xlsx', label: translate('ui.format.xlsx') },
          ]}
          value={isWorkbook ? 'xlsx' : 'zip'}
          onChange={(chosen) => setWorkbook(chosen === 'xlsx')}
        />
      )}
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
  return { content, progress, submit: () => void exportAll() };
}

export default function TransferDialog() {
  const translate = useTranslate();
  const previews = useCan('previews');
  const tabs = { export: useExportTab(), import: useImportTab() };
  const { first = 'export', hasBoth, title } = useTransfers();
  const [tab, setTab] = useState(first);
  const { content, progress, submit } = tabs[tab];
  const { dirty, outcome, preview } = tabs.import;
  const isImport = tab === 'import';
  return (
    <BulkDialog
      title={translate(title)}
      width={720}
      dirty={dirty}
      note={isImport && previews && !outcome ? translate('limitsBulk.previewFirst') : undefined}
      progress={progress}
      preview={preview}
      footer={isImport && outcome}
      closeLabel={translate('crud.close')}
      action={{ label: translate(`limitsTransfer.${tab}`), onClick: submit }}
    >
      {hasBoth && (
        <Tabs value={tab} sx={{ mt: -2 }} onChange={(_, next: typeof tab) => setTab(next)}>
          {Object.keys(tabs).map((name) => (
            <Tab key={name} value={name} label={translate(`limitsTransfer.${name}`)} />
          ))}
        </Tabs>
      )}
      <Fragment key={tab}>{content}</Fragment>
    </BulkDialog>
  );
}
