import VideocamOff from '@mui/icons-material/VideocamOffOutlined';
import { lazy, Suspense } from 'react';
import { useTranslate } from 'react-admin';
import { getConfig } from '../../api/config';
import { streamAddress } from './address';
import { Cover } from './Cover';
import { PagePlayer } from './PagePlayer';
import { useConnection } from './useConnection';
import { useVideoToken } from './useVideoToken';

const HlsPlayer = lazy(() => import('./HlsPlayer'));

interface Props {
  tableId: string;
  stream: string;
  title: string;
  onBlocked: () => void;
}

/** A stream for as long as it is shown, with its token and its outages. */
export function LivePicture({ tableId, stream, title, onBlocked }: Props) {
  const translate = useTranslate();
  const { streamUrl: template = '', streamPlayer } = getConfig();
  const { attempt, isWaiting, health, report } = useConnection();
  const { jwt, failure, ...token } = useVideoToken(tableId, attempt);
  const isReady = token.attempt === attempt && !isWaiting;

  // A frame from another origin does not tell how its stream is doing.
  if (streamPlayer === 'page' && isReady) {
    return <PagePlayer address={streamAddress(template, stream, jwt)} title={title} />;
  }
  return (
    <>
      <Suspense>
        {isReady && <HlsPlayer {...{ template, stream, jwt, onBlocked }} onHealth={report} />}
      </Suspense>
      {health === 'connecting' && <Cover>{translate('video.health.connecting')}</Cover>}
      {(health === 'stalled' || health === 'down') && (
        <Cover failed>
          <VideocamOff sx={{ fontSize: 32, color: health === 'down' ? '#ff8a80' : '#ffd166' }} />
          <strong>{translate(`video.health.${health}`)}</strong>
          <span>{translate('video.retrying')}</span>
          {failure && <small>{translate('video.noToken', { cause: failure })}</small>}
        </Cover>
      )}
    </>
  );
}
