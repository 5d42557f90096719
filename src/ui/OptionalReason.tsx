import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCapability } from '../api/capabilities';
import { ReasonField, type ReasonProps } from './ReasonField';

/** A quiet button that turns into the reason's field. In a row that wraps, the field gets a line. */
export function OptionalReason(props: ReasonProps) {
  const translate = useTranslate();
  const [opened, setOpened] = useState(false);
  if (!useCapability('write-headers')) return null;
  return opened || props.value ? (
    <Box sx={{ width: '100%', order: -1, mb: 0.5 }}>
      <ReasonField {...props} takesFocus={opened} />
    </Box>
  ) : (
    <Button
      size="small"
      color="inherit"
      disabled={props.disabled}
      onClick={() => setOpened(true)}
      sx={{ color: 'text.secondary', fontWeight: 400, flexShrink: 0, ml: -0.5 }}
    >
      {translate('ui.addReason')}
    </Button>
  );
}
