import { createContext, use, type ComponentType } from 'react';
import { canOpen } from '../../../core/access';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { useCapability } from '../../api/capabilities';
import { useOptionalUser } from '../../api/currentUser';
import type { RecordProps } from '../entity';

export type HistoryProps = RecordProps & { onClose: () => void };

/** The shell hands in the dialog, since generated views import no feature. */
export const HistoryContext = createContext<ComponentType<HistoryProps> | undefined>(undefined);

/** The dialog of a record's history, if this user may open it. */
export function useHistoryDialog() {
  const [dialog, user, isServed] = [use(HistoryContext), useOptionalUser(), useCapability('audit')];
  return isServed && user && canOpen(user, AUDIT_PAGE) ? dialog : undefined;
}
