import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { CSV_TYPE, writeCsv } from '../../../../core/files/writeCsv';
import { FILE_COLUMNS, type ImportKind } from '../../../../domain/grants/columns';
import { saveFile } from '../../../api/download';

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
