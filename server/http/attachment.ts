const MAX_NAME_LENGTH = 80;

/** Users' text as a file name that every system takes, and that names no folder. */
export const safeFileName = (text: string): string =>
  Array.from(text.replace(/[^\p{L}\p{M}\p{N} ()&+,_-]+/gu, '_'))
    .slice(0, MAX_NAME_LENGTH)
    .join('');

/** A `Content-Disposition` value, with a plain name for clients that cannot read the full one. */
export function attachment(name: string): string {
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${name.replace(/[^\w .()-]/g, '_')}"; filename*=UTF-8''${encoded}`;
}
