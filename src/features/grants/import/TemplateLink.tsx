import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import { Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { SheetFormat } from '../../../../core/files/sheetFormat';
import { columnsOfFile, type ImportKind } from '../../../../domain/grants/columns';
import { saveSheet } from '../../../api/saveSheet';
import { toastError } from '../../../api/toast';
import { FormatChoice } from '../../../ui/FormatChoice';

interface Props {
  label: string;
  save: (format: SheetFormat) => Promise<void>;
}

export function DownloadButton({ label, save }: Props) {
  const start = (format: SheetFormat) => void save(format).catch(toastError);
  return (
    <FormatChoice label={label} onChoose={start}>
      <Button startIcon={<DownloadOutlined />} onClick={() => start('csv')}>
        {label}
      </Button>
    </FormatChoice>
  );
}

/** Saves the header and one example, which cannot be granted as it is. */
export function TemplateLink({ kind, isCharged }: { kind: ImportKind; isCharged?: boolean }) {
  const translate = useTranslate();
  const columns = columnsOfFile(kind, isCharged);
  const save = (format: SheetFormat) =>
    saveSheet(
      `${kind}-template`,
      format,
      columns.map(({ name }) => name),
      [columns.map(({ example }) => example)],
    );
  return <DownloadButton label={translate('grantImport.template')} save={save} />;
}
