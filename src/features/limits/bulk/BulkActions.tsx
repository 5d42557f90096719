import Compare from '@mui/icons-material/CompareArrows';
import ContentCopy from '@mui/icons-material/ContentCopy';
import CurrencyExchange from '@mui/icons-material/CurrencyExchange';
import ImportExport from '@mui/icons-material/ImportExport';
import { Button } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../../api/authProvider';
import { useDialog } from '../../../crud/useDialog';
import { useTransfers, useWritesLimits } from './rights';

const CompareDialog = lazy(() => import('./compare/CompareDialog'));
const CopyDialog = lazy(() => import('./copy/CopyDialog'));
const DeriveDialog = lazy(() => import('./derive/DeriveDialog'));
const TransferDialog = lazy(() => import('./transfer/TransferDialog'));

/** The buttons for changes to many limits. They belong inside a `DialogHost`. */
export function BulkActions() {
  const translate = useTranslate();
  const { open } = useDialog();
  const [canDerive, canCompare] = [useCan('deriveLimits'), useCan('compareLimits')];
  const [writes, transfers] = [useWritesLimits(), useTransfers()];
  const opener = (text: string, icon: ReactNode, dialog: ReactNode) => (
    <Button variant="outlined" startIcon={icon} onClick={() => open(dialog)}>
      {translate(text)}
    </Button>
  );
  return (
    <>
      {writes && opener('limitsBulk.copy', <ContentCopy />, <CopyDialog />)}
      {writes && canDerive && opener('limitsBulk.derive', <CurrencyExchange />, <DeriveDialog />)}
      {canCompare && opener('limitsBulk.compare', <Compare />, <CompareDialog />)}
      {transfers.first && opener(transfers.title, <ImportExport />, <TransferDialog />)}
    </>
  );
}
