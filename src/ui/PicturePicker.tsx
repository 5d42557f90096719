import { Box, Button, Typography } from '@mui/material';
import { useRef, type ReactNode } from 'react';
import { Picture } from './Picture';

interface Props {
  label: string;
  path: string;
  buttonLabel: string;
  onChoose: (file: File) => void;
  invalid?: boolean;
  busy?: boolean;
  disabled?: boolean;
  /** Further buttons. */
  children?: ReactNode;
}

/** A picture's preview, with the button that chooses another. */
export function PicturePicker(props: Props) {
  const { label, path, buttonLabel, onChoose, invalid, busy, disabled, children } = props;
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.5,
        p: 1,
        border: 1,
        borderRadius: 1,
        borderColor: invalid ? 'error.main' : 'divider',
      }}
    >
      <Picture path={path} width={88} height={48} />
      <Typography variant="body2" sx={{ flex: 1, minWidth: 0 }}>
        {label}
      </Typography>
      {children}
      <Button
        size="small"
        variant="outlined"
        loading={busy}
        disabled={disabled}
        onClick={() => chooser.current?.click()}
      >
        {buttonLabel}
      </Button>
      <input
        ref={chooser}
        hidden
        type="file"
        aria-label={label}
        accept=".jpg,.jpeg,.png,.svg,.bmp,.gif"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // So that choosing the same file again, once mended, is a change too.
          target.value = '';
          if (file) onChoose(file);
        }}
      />
    </Box>
  );
}
