import VisibilityOff from '@mui/icons-material/VisibilityOffOutlined';
import Visibility from '@mui/icons-material/VisibilityOutlined';
import { Box } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { CopyButton } from './CopyButton';
import { IconAction } from './IconAction';

export function RevealButton({ shown, onToggle }: { shown: boolean; onToggle: () => void }) {
  const translate = useTranslate();
  return (
    <IconAction
      label={translate(shown ? 'crud.hide' : 'crud.reveal')}
      icon={shown ? VisibilityOff : Visibility}
      onClick={onToggle}
    />
  );
}

/** A masked value, with reveal and copy. */
export function Secret({ text }: { text: string }) {
  const translate = useTranslate();
  const [shown, setShown] = useState(false);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center' }}>
      <Box
        component="code"
        sx={{ mr: 0.5, whiteSpace: 'normal', overflowWrap: shown ? 'anywhere' : 'normal' }}
      >
        {shown ? text : '••••••••'}
      </Box>
      <RevealButton shown={shown} onToggle={() => setShown(!shown)} />
      <CopyButton text={text} label={translate('crud.copy')} />
    </Box>
  );
}
