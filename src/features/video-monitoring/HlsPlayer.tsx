import { Box, Chip } from '@mui/material';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import videojs from 'video.js';
import { streamAddress, withNewestToken } from './address';

export type Health = 'playing' | 'stalled' | 'down';

const TICK_MS = 500;
const STALLED_MS = 3000;
const DOWN_MS = 10_000;

/**
 * Judges a stream by its clock, because a frozen one raises no event and looks like a quiet table.
 * Reports each change, and gives the function that stops it.
 */
function watchPlayback(clock: () => number, report: (health: Health) => void): () => void {
  let [time, stillMs] = [0, 0];
  let health: Health | undefined;

  const timer = setInterval(() => {
    const before = time;
    time = clock();
    // The first change is only the jump to the live edge.
    const hasMoved = before > 0 && time > before;
    // A browser may hold back the video of a hidden tab.
    stillMs = hasMoved || document.hidden ? 0 : stillMs + TICK_MS;

    let next = hasMoved ? 'playing' : health;
    if (stillMs >= STALLED_MS && health) next = 'stalled';
    if (stillMs >= DOWN_MS) next = 'down';
    if (next && next !== health) report((health = next));
  }, TICK_MS);
  return () => clearInterval(timer);
}

// The tile says what is wrong. The log would repeat it, with the token in each address.
videojs.log.level('off');

// The tile has the controls, so neither those of video.js nor its style sheet are needed.
const OPTIONS = {
  muted: true,
  playsinline: true,
  preload: 'auto',
  children: ['mediaLoader'],
  // Safari's own player makes its requests unseen, so they would keep the first token. An iPhone
  // has no MediaSource, but from iOS 17.1 on a ManagedMediaSource.
  html5: { vhs: { overrideNative: true, experimentalUseMMS: !('MediaSource' in window) } },
};
const STYLE = { '& video-js, & video': { position: 'absolute', width: 1, height: 1 } };

type RequestHook = (request: { uri: string }) => { uri: string };
type ResponseHook = (request: unknown, error: unknown, response: { statusCode: number }) => void;

/** What video.js adds to its tech while it plays HLS itself. Its types leave that out. */
interface HlsTech {
  vhs?: {
    xhr: { onRequest: (hook: RequestHook) => void; onResponse: (hook: ResponseHook) => void };
  };
}

interface Props {
  template: string;
  stream: string;
  jwt?: string;
  onHealth: (health: Health) => void;
  /** The browser plays only after a click. */
  onBlocked: () => void;
}

/** One try at playing a stream. A new token goes into its next request, without a restart. */
export default function HlsPlayer({ template, stream, jwt, onHealth, onBlocked }: Props) {
  const translate = useTranslate();
  const [isRecording, setIsRecording] = useState(false);
  const box = useRef<HTMLElement>(null);
  const tokens = useRef<string[]>([]);
  const report = useEffectEvent(onHealth);
  const blocked = useEffectEvent(onBlocked);
  const renew = useRef<() => void>(undefined);

  useEffect(() => {
    if (!jwt) return;
    tokens.current.push(jwt);
    renew.current?.();
  }, [jwt]);

  useEffect(() => {
    // Disposing removes the element, so it cannot be one that React keeps.
    const element = document.createElement('video-js');
    box.current?.append(element);
    const player = videojs(element, OPTIONS);
    let failedCalls = 0;
    player.on('xhr-hooks-ready', () => {
      const calls = (player.tech(true) as HlsTech).vhs?.xhr;
      calls?.onRequest((call) => ({ ...call, uri: withNewestToken(call.uri, tokens.current) }));
      calls?.onResponse((_, error, { statusCode }) => {
        failedCalls = error || statusCode >= 400 ? failedCalls + 1 : 0;
      });
    });
    player.on(['error', 'ended'], () => report('down'));
    // A host may go on serving the end of a stream that is over.
    player.on('durationchange', () => setIsRecording(Number.isFinite(player.duration())));
    function load() {
      const src = streamAddress(template, stream, tokens.current.at(-1));
      player.src({ src, type: 'application/x-mpegURL' });
      player.play()?.catch((error: unknown) => {
        if (error instanceof DOMException && error.name === 'NotAllowedError') blocked();
      });
    }
    load();
    // Where only the browser's own player is left, a new token takes a new source.
    renew.current = () => {
      if (!(player.tech(true) as HlsTech).vhs) load();
    };
    const stopWatching = watchPlayback(
      // The buffer plays on when the host has gone, and would hide that for as long as it lasts.
      () => (failedCalls > 1 ? 0 : (player.currentTime() ?? 0)),
      (health) => report(health),
    );
    return () => {
      renew.current = undefined;
      stopWatching();
      player.dispose();
    };
  }, [template, stream]);

  return (
    <>
      <Box ref={box} sx={STYLE} />
      {isRecording && (
        <Chip
          color="warning"
          label={translate('video.recording')}
          sx={{ position: 'absolute', m: 1 }}
        />
      )}
    </>
  );
}
