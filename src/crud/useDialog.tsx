import { createContext, Suspense, use, useRef, useState, type ReactNode } from 'react';

interface DialogControls {
  open: (dialog: ReactNode) => void;
  /** For a dialog that must load first. What it gives opens nothing if another came in between. */
  reserve: () => (dialog: ReactNode) => boolean;
  close: () => void;
}

const DialogContext = createContext<DialogControls | undefined>(undefined);

/** Holds a page's one dialog outside the table, where a reload of the rows cannot close it. */
export function DialogHost({ children }: { children: ReactNode }) {
  const [shown, setShown] = useState<{ turn: number; dialog: ReactNode }>();
  const lastTurn = useRef(0);
  const [controls] = useState((): DialogControls => {
    const reserve = () => {
      const turn = ++lastTurn.current;
      return (dialog: ReactNode) => {
        if (turn === lastTurn.current) setShown({ turn, dialog });
        return turn === lastTurn.current;
      };
    };
    return { reserve, open: (dialog) => reserve()(dialog), close: () => setShown(undefined) };
  });
  return (
    <DialogContext value={controls}>
      {children}
      <Suspense key={shown?.turn}>{shown?.dialog}</Suspense>
    </DialogContext>
  );
}

export function useDialog(): DialogControls {
  const controls = use(DialogContext);
  if (!controls) throw new Error('This component belongs inside a DialogHost');
  return controls;
}
