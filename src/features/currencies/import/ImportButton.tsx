import UploadFile from '@mui/icons-material/UploadFile';
import { Button } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { useDialog } from '../../../crud/useDialog';
import type { ImportKind } from './useImport';

const ImportDialog = lazy(() => import('./ImportDialog'));

export function ImportButton({ label, kind }: { label: string; kind: ImportKind }) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const choose = () => open(<ImportDialog kind={kind} onClose={close} />);
  return (
    <Button variant="outlined" startIcon={<UploadFile />} onClick={choose}>
      {translate(label)}
    </Button>
  );
}
