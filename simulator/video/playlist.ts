const SEGMENT_SECONDS = 2;
const WINDOW = 6;

/** The end of an endless stream, which repeats a clip of `clipLength` segments. */
export function livePlaylist(elapsedMs: number, clipLength: number, jwt: string): string {
  const first = Math.max(0, Math.floor(elapsedMs / 1000 / SEGMENT_SECONDS));
  const segments = Array.from({ length: WINDOW }, (_, index) => first + index).flatMap((number) => [
    // The clip's timestamps start again here.
    ...(number > first && number % clipLength === 0 ? ['#EXT-X-DISCONTINUITY'] : []),
    `#EXTINF:${SEGMENT_SECONDS}.000,`,
    `${number}.m4s?jwt=${jwt}`,
  ]);
  return [
    '#EXTM3U',
    '#EXT-X-VERSION:7',
    `#EXT-X-TARGETDURATION:${SEGMENT_SECONDS}`,
    `#EXT-X-MEDIA-SEQUENCE:${first}`,
    `#EXT-X-DISCONTINUITY-SEQUENCE:${Math.floor(first / clipLength)}`,
    `#EXT-X-MAP:URI="init.mp4?jwt=${jwt}"`,
    ...segments,
    '',
  ].join('\n');
}
