import CloudUpload from '@mui/icons-material/CloudUploadOutlined';
import { Box, Button, Typography } from '@mui/material';
import { useRef } from 'react';
import { useTranslate } from 'react-admin';
import { FORMATS } from '../../../domain/published/formats';
import { MAX_UPLOAD_BYTES } from '../../../core/wire';
import { useCapability } from '../../api/capabilities';
import { formatSize } from './formatSize';
import { useFileDrop } from './useFileDrop';

interface Props {
  disabled: boolean;
  onFiles: (files: File[]) => void;
}

export function DropZone({ disabled, onFiles }: Props) {
  const translate = useTranslate();
  const knowsRules = useCapability('files');
  const chooser = useRef<HTMLInputElement>(null);
  const hovering = useFileDrop(true, (files) => !disabled && onFiles(files)) && !disabled;
  return (
    <Box
      sx={{
        display: 'grid',
        justifyItems: 'center',
        gap: 1,
        p: 2.5,
        textAlign: 'center',
        border: '1px dashed',
        borderRadius: 1,
        borderColor: hovering ? 'primary.main' : 'text.disabled',
        bgcolor: hovering ? 'action.selected' : 'transparent',
      }}
    >
      <CloudUpload sx={{ fontSize: 32, color: 'text.secondary' }} />
      <Typography variant="body2">{translate('files.dropHere')}</Typography>
      <Button variant="outlined" disabled={disabled} onClick={() => chooser.current?.click()}>
        {translate('files.choose')}
      </Button>
      {knowsRules && (
        <Typography variant="caption" sx={{ color: 'text.secondary' }}>
          {translate('files.limits', { limit: formatSize(MAX_UPLOAD_BYTES) })}
        </Typography>
      )}
      <input
        ref={chooser}
        hidden
        multiple
        type="file"
        aria-label={translate('files.choose')}
        accept={knowsRules ? FORMATS.map((format) => `.${format}`).join() : undefined}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that choosing the same file again, once mended, is a change too.
          target.value = '';
        }}
      />
    </Box>
  );
}
