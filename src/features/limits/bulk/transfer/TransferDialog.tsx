import { Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../../../api/authProvider';
import { BulkDialog } from '../BulkDialog';
import { ExportTab, useExport } from './ExportTab';
import { ImportOutcome, ImportTab, useImport } from './ImportTab';

const TABS = ['export', 'import'] as const;

export default function TransferDialog() {
  const translate = useTranslate();
  const previews = useCan('previews');
  const [tab, setTab] = useState<(typeof TABS)[number]>('export');
  const [exporting, importing] = [useExport(), useImport()];
  const isImport = tab === 'import';
  const { progress, submit } = isImport ? importing : exporting;
  const hasOutcome = isImport && Boolean(importing.result ?? importing.refusal);

  return (
    <BulkDialog
      title={translate('limitsBulk.transfer')}
      width={720}
      dirty={importing.dirty}
      note={isImport && previews && !hasOutcome ? translate('limitsBulk.previewFirst') : undefined}
      progress={progress}
      preview={importing.preview}
      footer={hasOutcome && <ImportOutcome form={importing} />}
      closeLabel={translate('crud.close')}
      action={{ label: translate(`limitsTransfer.${tab}`), onClick: submit }}
    >
      <Tabs value={tab} sx={{ mt: -2 }} onChange={(_, next: typeof tab) => setTab(next)}>
        {TABS.map((name) => (
          <Tab key={name} value={name} label={translate(`limitsTransfer.${name}`)} />
        ))}
      </Tabs>
      {isImport ? <ImportTab form={importing} /> : <ExportTab form={exporting} />}
    </BulkDialog>
  );
}
