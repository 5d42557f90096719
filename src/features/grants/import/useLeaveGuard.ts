import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import type { Importer } from './useImport';
import { useTexts } from './useTexts';

/** Asks before corrections are lost, or the outcome of a send that is still in doubt. */
export function useLeaveGuard({ hasWork, isInDoubt }: Importer, onClose: () => void = () => {}) {
  const text = useTexts();
  const texts = isInDoubt ? { title: text('leaveQuestion'), confirm: text('leave') } : {};
  return useDiscardGuard(hasWork, onClose, texts);
}
