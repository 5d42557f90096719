import ArrowDropDown from '@mui/icons-material/ArrowDropDown';
import { Box, Button, Menu, MenuItem, type ButtonProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { SHEET_FORMATS, type SheetFormat } from '../../core/files/sheetFormat';

interface Props extends Pick<ButtonProps, 'variant' | 'size' | 'color' | 'disabled'> {
  /** The button that saves CSV. */
  children: ReactNode;
  /** That button's text. */
  label: string;
  onChoose: (format: SheetFormat) => void;
}

/** Puts an arrow beside a button that saves CSV, and behind it every format. */
export function FormatChoice({ children, label, onChoose, ...look }: Props) {
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  function choose(format: SheetFormat) {
    setAnchor(undefined);
    onChoose(format);
  }
  return (
    <Box
      sx={{ display: 'inline-flex', minWidth: 'min-content', '& > button:first-of-type': JOINED }}
    >
      {children}
      <Button
        {...look}
        aria-label={translate('ui.format.choose', { label })}
        aria-haspopup="menu"
        aria-expanded={Boolean(anchor)}
        sx={{ minWidth: 28, px: 0, ml: '-1px', borderStartStartRadius: 0, borderEndStartRadius: 0 }}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <ArrowDropDown fontSize="small" />
      </Button>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(undefined)}>
          {SHEET_FORMATS.map((format) => (
            <MenuItem key={format} onClick={() => choose(format)}>
              {translate(`ui.format.${format}`)}
            </MenuItem>
          ))}
        </Menu>
      )}
    </Box>
  );
}

const JOINED = { borderStartEndRadius: 0, borderEndEndRadius: 0 };
