import UploadFile from '@mui/icons-material/UploadFile';
import { Button } from '@mui/material';
import { lazy } from 'react';
import { useTranslate } from 'react-admin';
import { useAllows } from '../../api/authProvider';
import { useEntity } from '../entity';
import { useDialog } from '../useDialog';

const ImportDialog = lazy(() => import('./ImportDialog'));

export function ImportButton({ label }: { label?: string }) {
  const [translate, allows] = [useTranslate(), useAllows()];
  const { resource, slots } = useEntity();
  const { open, close } = useDialog();
  const { name, calls } = resource;
  const writes =
    (calls.includes('create') && allows('create', name)) ||
    (calls.includes('update') && allows('edit', name));
  if (!writes || !allows('importRecords') || slots.without?.includes('import')) return null;
  return (
    <Button
      variant="outlined"
      startIcon={<UploadFile />}
      onClick={() => open(<ImportDialog onClose={close} />)}
    >
      {label ?? translate('importer.button')}
    </Button>
  );
}
