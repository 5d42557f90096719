import Inventory from '@mui/icons-material/Inventory2Outlined';
import { Button } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { useTranslate } from 'react-admin';
import { PART_PAGES } from '../../../domain/players/pages';
import { Can } from '../../ui/Can';
import type { Subject } from './EvidenceDialog';

const EvidenceDialog = lazy(() => import('./EvidenceDialog'));

export function EvidenceButton(subject: Subject) {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  return (
    <Can verb="export" on={'round' in subject ? PART_PAGES.logs : Object.values(PART_PAGES)}>
      <Button variant="outlined" startIcon={<Inventory />} onClick={() => setOpen(true)}>
        {translate('evidence.button')}
      </Button>
      <Suspense>
        {isOpen && <EvidenceDialog subject={subject} onClose={() => setOpen(false)} />}
      </Suspense>
    </Can>
  );
}
