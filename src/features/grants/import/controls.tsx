import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { FileChooser } from '../../../ui/FileChooser';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { TemplateLink } from './TemplateLink';
import type { Importer } from './useImport';
import { useTexts } from './useTexts';

interface FileBarProps {
  importer: Importer;
  onChoose?: () => void;
  /** Buttons at its end. */
  children?: ReactNode;
}

export function FileBar({ importer, onChoose, children }: FileBarProps) {
  const { kind, chosen, isInDoubt } = importer;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap: 1 }}>
      <Box sx={{ mr: 'auto' }}>
        <FileChooser
          file={chosen.file}
          error={chosen.failure}
          disabled={isInDoubt}
          onChange={(file) => {
            onChoose?.();
            importer.choose(file);
          }}
        />
      </Box>
      <TemplateLink kind={kind} />
      {children}
    </Box>
  );
}

interface SendButtonProps {
  importer: Importer;
  label: string;
  /** Once a send has left rows over. */
  failedLabel: string;
}

export function SendButton({ importer, label, failedLabel }: SendButtonProps) {
  return (
    <Button
      variant="contained"
      disabled={!importer.canSend}
      loading={importer.isSending}
      // Leaving a cell changes its row's height, which would move this button from under the pointer.
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => {
        currentTarget.focus();
        importer.send();
      }}
    >
      {importer.isResend ? failedLabel : label}
    </Button>
  );
}

/** Asks before corrections are lost, or the outcome of a send that is still in doubt. */
export function useLeaveGuard({ hasWork, isInDoubt }: Importer, onClose: () => void = () => {}) {
  const text = useTexts();
  const texts = isInDoubt ? { title: text('leaveQuestion'), confirm: text('leave') } : {};
  return useDiscardGuard(hasWork, onClose, texts);
}
