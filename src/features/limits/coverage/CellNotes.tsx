import { Paper } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { CoverageCell } from '../../../../domain/limits/wire';
import { inOwnWords } from '../../../i18n/language';
import { TooltipPopper } from '../../../ui/TooltipPopper';

const SHOWN = 5;

interface Props {
  limit: CoverageCell;
  anchor: HTMLElement;
  onClose: () => void;
}

/** Why a limit is suspicious, beside the cell that is pointed at or has the focus. */
export function CellNotes({ limit, anchor, onClose }: Props) {
  const translate = useTranslate();
  const notes = limit.warnings.slice(0, SHOWN).map((warning) => inOwnWords(warning));
  const count = limit.warnings.length - SHOWN;
  if (count > 0) notes.push(translate('limitsCoverage.moreReasons', { count }));
  if (limit.templateId) notes.push(translate('limitsCoverage.fromTemplate'));
  if (notes.length === 0) return null;
  return (
    <TooltipPopper open anchorEl={anchor} onMouseLeave={onClose}>
      <Paper
        component="ul"
        elevation={6}
        sx={{ maxWidth: 'min(420px, 90vw)', m: 0.5, py: 1, pl: 3.5, pr: 1.5, typography: 'body2' }}
      >
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </Paper>
    </TooltipPopper>
  );
}
