import { Popover } from '@mui/material';
import type { ReactNode } from 'react';

export interface PanelProps {
  anchor: HTMLElement;
  onClose: () => void;
}

interface Props extends PanelProps {
  label: string;
  side: 'left' | 'right';
  children: ReactNode;
}

export const ToolPopover = ({ anchor, label, side, children, onClose }: Props) => (
  <Popover
    open
    anchorEl={anchor}
    anchorOrigin={{ vertical: 'bottom', horizontal: side }}
    transformOrigin={{ vertical: 'top', horizontal: side }}
    onClose={onClose}
    slotProps={{
      paper: {
        role: 'dialog',
        'aria-label': label,
        sx: { display: 'flex', flexDirection: 'column', mt: 0.5, maxHeight: 'min(60dvh, 460px)' },
      },
    }}
  >
    {children}
  </Popover>
);
