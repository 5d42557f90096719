import Close from '@mui/icons-material/Close';
import Fullscreen from '@mui/icons-material/Fullscreen';
import Pause from '@mui/icons-material/Pause';
import PlayArrow from '@mui/icons-material/PlayArrow';
import PlayCircle from '@mui/icons-material/PlayCircleOutlined';
import VideocamOff from '@mui/icons-material/VideocamOffOutlined';
import { Box, Chip, Paper, Typography } from '@mui/material';
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Feed } from '../../api/calls/live';
import { getConfig } from '../../api/config';
import { IconAction } from '../../ui/IconAction';
import { Muted } from '../../ui/layout';
import { streamAddress } from './address';
import { useConnection, useVideoToken } from './connection';

/** Over the picture, which is dark in either theme. */
const COVER = {
  position: 'absolute',
  inset: 0,
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 0.5,
  p: 2,
  overflow: 'hidden',
  color: '#fff',
  bgcolor: 'rgba(10, 13, 20, 0.72)',
  typography: 'body2',
  textAlign: 'center',
};

/** What a tile says in place of a moving picture. */
const Cover = ({ failed, ...props }: { failed?: boolean; children: ReactNode }) => (
  <Box role={failed ? 'alert' : 'status'} sx={COVER} {...props} />
);

const STYLE = { position: 'absolute', width: 1, height: 1, border: 0 };

/** A page on the console's own origin must not keep that origin, or it could read the sign-in. */
const sandboxOf = (address: string) =>
  new URL(address).origin === location.origin ? 'allow-scripts' : 'allow-scripts allow-same-origin';

/** A player page. Only a reload gives it a new token, so the old one stays until that has loaded. */
function PagePlayer({ address, title }: { address: string; title: string }) {
  const [loaded, setLoaded] = useState(address);
  return [...new Set([loaded, address])].map((src) => (
    <Box
      key={src}
      component="iframe"
      src={src}
      title={title}
      sandbox={sandboxOf(src)}
      allow="autoplay; fullscreen"
      referrerPolicy="no-referrer"
      inert={src !== loaded}
      onLoad={() => setLoaded(src)}
      sx={{ ...STYLE, opacity: src === loaded ? 1 : 0 }}
    />
  ));
}

const HlsPlayer = lazy(() => import('./HlsPlayer'));

interface LivePictureProps {
  tableId: string;
  stream: string;
  title: string;
  onBlocked: () => void;
}

/** A stream for as long as it is shown, with its token and its outages. */
function LivePicture({ tableId, stream, title, onBlocked }: LivePictureProps) {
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

const MARKS = { closed: 'error', unknown: 'default' } as const;
const PLACEHOLDER = { ...COVER, width: 1, border: 0, cursor: 'pointer', outlineOffset: -4 };

interface Props {
  feed: Feed;
  /** What to say of a table that is not known to be open. */
  mark?: keyof typeof MARKS;
  paused: boolean;
  onPause: (paused: boolean) => void;
  onRemove: () => void;
}

export function Tile({ feed: { name, tableId, stream }, mark, paused, onPause, onRemove }: Props) {
  const translate = useTranslate();
  const screen = useRef<HTMLElement>(null);
  const tile = translate('video.tile', { name, tableId });

  return (
    <Paper component="section" aria-label={tile} sx={{ overflow: 'hidden' }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, py: 0.5, pl: 1.5, pr: 0.5 }}>
        <Typography component="h2" variant="subtitle2" noWrap title={name}>
          {name}
        </Typography>
        <Muted sx={{ mr: 'auto', px: 0.5 }}>{tableId}</Muted>
        {mark && <Chip label={translate(`tables.state.${mark}`)} color={MARKS[mark]} />}
        <IconAction
          label={translate(paused ? 'video.play' : 'video.pause', { tile })}
          icon={paused ? PlayArrow : Pause}
          disabled={!stream}
          onClick={() => onPause(!paused)}
        />
        {document.fullscreenEnabled && (
          <IconAction
            label={translate('video.fullScreen', { tile })}
            icon={Fullscreen}
            onClick={() => void screen.current?.requestFullscreen()}
          />
        )}
        <IconAction label={translate('video.remove', { tile })} icon={Close} onClick={onRemove} />
      </Box>
      <Box ref={screen} sx={{ position: 'relative', aspectRatio: '16 / 9', bgcolor: '#000' }}>
        {!stream ? (
          <Cover>{translate('video.unnamed')}</Cover>
        ) : paused ? (
          <Box component="button" type="button" sx={PLACEHOLDER} onClick={() => onPause(false)}>
            <PlayCircle sx={{ fontSize: 56 }} />
            {translate('video.paused')}
          </Box>
        ) : (
          <LivePicture {...{ tableId, stream }} title={tile} onBlocked={() => onPause(true)} />
        )}
      </Box>
    </Paper>
  );
}
