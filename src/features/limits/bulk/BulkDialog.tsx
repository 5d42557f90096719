import type { ComponentProps, ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useDialog } from '../../../crud/useDialog';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { WorkDialog } from '../../../ui/WorkDialog';

interface Props extends Omit<ComponentProps<typeof WorkDialog>, 'closeLabel' | 'onClose'> {
  /** Choices have been made that closing would lose. */
  dirty: boolean;
  closeLabel?: string;
  preview: ReactNode;
}

/** The form of a bulk change, as the page's dialog. */
export function BulkDialog({ dirty, closeLabel, preview, ...frame }: Props) {
  const translate = useTranslate();
  const { close, question } = useDiscardGuard(() => dirty, useDialog().close);
  return (
    <>
      <WorkDialog
        {...frame}
        covered={Boolean(preview)}
        closeLabel={closeLabel ?? translate('ui.cancel')}
        onClose={close}
      />
      {preview}
      {question}
    </>
  );
}
