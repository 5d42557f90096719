import Close from '@mui/icons-material/Close';
import Fullscreen from '@mui/icons-material/Fullscreen';
import Pause from '@mui/icons-material/Pause';
import PlayArrow from '@mui/icons-material/PlayArrow';
import PlayCircle from '@mui/icons-material/PlayCircleOutlined';
import { Box, Chip, Paper, Typography } from '@mui/material';
import { useRef } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from '../../ui/IconAction';
import { Cover, COVER } from './Cover';
import { LivePicture } from './LivePicture';
import type { Feed } from './useStreams';

const PLACEHOLDER = { ...COVER, width: 1, border: 0, cursor: 'pointer', outlineOffset: -4 };

interface Props {
  feed: Feed;
  /** What to say of a table that is not known to be open. */
  mark?: 'closed' | 'unknown';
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
        <Typography variant="body2" color="textSecondary" sx={{ mr: 'auto', px: 0.5 }}>
          {tableId}
        </Typography>
        {mark && (
          <Chip
            label={translate(`video.${mark}`)}
            color={mark === 'closed' ? 'error' : 'default'}
          />
        )}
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
