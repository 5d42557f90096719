import { lazy } from 'react';
import type { Values } from '../../../../core/values';
import { useDialog } from '../../../crud/useDialog';
import type { Provider } from '../provider';

const AddDialog = lazy(() => import('./AddDialog'));

/** Opens the add form: empty, or as a copy of a row. */
export function useAddDialog(provider: Provider) {
  const dialog = useDialog();
  return (row?: Values) =>
    dialog.open(<AddDialog provider={provider} original={row} onClose={dialog.close} />);
}
