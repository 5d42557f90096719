import UploadFile from '@mui/icons-material/UploadFile';
import { Button } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { useTranslate } from 'react-admin';
import type { ImportKind } from './useImport';

const ImportDialog = lazy(() => import('./ImportDialog'));

export function ImportButton({ label, kind }: { label: string; kind: ImportKind }) {
  const translate = useTranslate();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" startIcon={<UploadFile />} onClick={() => setOpen(true)}>
        {translate(label)}
      </Button>
      <Suspense>{open && <ImportDialog kind={kind} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
