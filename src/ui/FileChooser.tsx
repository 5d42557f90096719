import UploadFile from '@mui/icons-material/UploadFile';
import { Box, Button, FormHelperText } from '@mui/material';
import { useId, useRef } from 'react';
import { useTranslate } from 'react-admin';

interface Props {
  file?: File;
  error?: string;
  disabled?: boolean;
  onChange: (file: File) => void;
}

export function FileChooser({ file, error, disabled, onChange }: Props) {
  const label = useTranslate()('ui.chooseFile');
  const picker = useRef<HTMLInputElement>(null);
  const errorId = useId();
  return (
    <div>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 1.5,
          overflowWrap: 'anywhere',
        }}
      >
        <Button
          variant="outlined"
          startIcon={<UploadFile />}
          disabled={disabled}
          aria-describedby={error && errorId}
          onClick={() => picker.current?.click()}
        >
          {label}
        </Button>
        {file?.name}
      </Box>
      {error && (
        <FormHelperText error id={errorId} sx={{ mx: 0.25 }}>
          {error}
        </FormHelperText>
      )}
      <input
        ref={picker}
        hidden
        disabled={disabled}
        type="file"
        accept=".csv"
        aria-label={label}
        onChange={({ target }) => {
          if (target.files?.[0]) onChange(target.files[0]);
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
    </div>
  );
}
