import { createContext, use, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** The place right of the page heading: null until it is drawn, undefined without a shell. */
export const PageActionsSlot = createContext<HTMLElement | null | undefined>(undefined);

export function PageActions({ children }: { children: ReactNode }) {
  const slot = use(PageActionsSlot);
  if (slot === undefined) return children;
  return slot && createPortal(children, slot);
}
