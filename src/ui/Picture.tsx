import ImageIcon from '@mui/icons-material/ImageOutlined';
import { Box } from '@mui/material';
import { useState } from 'react';
import { uploadUrl } from '../api/uploads';

/** A stored picture in a box of fixed size, so that its loading moves nothing. */
export function Picture({
  path,
  width = 64,
  height = 32,
}: {
  path: string;
  width?: number;
  height?: number;
}) {
  const [broken, setBroken] = useState<string>();
  return (
    <Box
      sx={{
        display: 'flex',
        flexShrink: 0,
        alignItems: 'center',
        justifyContent: 'center',
        width,
        height,
        overflow: 'hidden',
        borderRadius: 0.5,
        bgcolor: 'action.hover',
      }}
    >
      {path === '' || broken === path ? (
        <ImageIcon sx={{ fontSize: 18, color: 'text.disabled' }} />
      ) : (
        <img
          src={uploadUrl(path)}
          alt=""
          loading="lazy"
          onError={() => setBroken(path)}
          style={{ width, height, objectFit: 'contain' }}
        />
      )}
    </Box>
  );
}
