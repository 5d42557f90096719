import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { FILE_COLUMNS, type ImportKind } from '../../../../domain/grants/columns';
import { saveCsv } from './saveCsv';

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
