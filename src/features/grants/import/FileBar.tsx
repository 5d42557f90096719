import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { FileChooser } from '../../../ui/FileChooser';
import { TemplateLink } from './TemplateLink';
import type { Importer } from './useImport';

interface Props {
  importer: Importer;
  onChoose?: () => void;
  /** Buttons at its end. */
  children?: ReactNode;
}

export function FileBar({ importer, onChoose, children }: Props) {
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
