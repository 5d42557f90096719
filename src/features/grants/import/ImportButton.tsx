import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { CSV_TYPE, writeCsv } from '../../../../core/files/writeCsv';
import { FILE_COLUMNS, type ImportKind } from '../../../../domain/grants/columns';
import { saveFile } from '../../../api/download';
import { useDialog } from '../../../crud/useDialog';

export const saveCsv = (name: string, ...table: Parameters<typeof writeCsv>): void =>
  saveFile(name, new Blob([writeCsv(...table)], { type: CSV_TYPE }));

/** Saves the header and one example, which cannot be granted as it is. */
export function TemplateLink({ kind }: { kind: ImportKind }) {
  const translate = useTranslate();
  const columns = FILE_COLUMNS[kind];
  const save = () =>
    saveCsv(
      `${kind}-template.csv`,
      columns.map(({ name }) => name),
      [columns.map(({ example }) => example)],
    );
  return (
    <Button startIcon={<DownloadOutlined />} onClick={save}>
      {translate('grantImport.template')}
    </Button>
  );
}

const ImportDialog = lazy(() => import('./ImportDialog'));

export function ImportButton({ kind, label }: { kind: ImportKind; label?: string }) {
  const translate = useTranslate();
  const { open } = useDialog();
  return (
    <Button
      variant="outlined"
      startIcon={<UploadFileOutlined />}
      onClick={() => open(<ImportDialog kind={kind} />)}
    >
      {label ?? translate('grantImport.import')}
    </Button>
  );
}
