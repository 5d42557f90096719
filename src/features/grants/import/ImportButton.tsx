import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import type { ImportKind } from '../../../../domain/grants/columns';
import { useDialog } from '../../../crud/useDialog';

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
