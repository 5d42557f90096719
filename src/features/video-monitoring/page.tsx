import Bedtime from '@mui/icons-material/BedtimeOutlined';
import VideocamOff from '@mui/icons-material/VideocamOffOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../api/authProvider';
import { getConfig } from '../../api/config';
import { Notice } from '../../ui/Notice';
import { Wall } from './Wall';

export default function VideoMonitoringPage() {
  const translate = useTranslate();
  const bundled = useCan('hasLiveSettings');
  const [hasEnded, setHasEnded] = useState(false);

  if (!getConfig().streamUrl) {
    return (
      <Notice
        icon={<VideocamOff />}
        title={translate('video.unset.title')}
        text={translate(bundled ? 'video.unset.bundled' : 'video.unset.consoleOnly')}
      />
    );
  }
  // The whole wall goes, since its polls alone would keep the user signed in.
  if (hasEnded) {
    return (
      <Notice
        kind="alert"
        icon={<Bedtime />}
        title={translate('video.ended.title')}
        text={translate('video.ended.text')}
      >
        <Button variant="contained" onClick={() => setHasEnded(false)}>
          {translate('video.ended.resume')}
        </Button>
      </Notice>
    );
  }
  return <Wall onEnd={() => setHasEnded(true)} />;
}
