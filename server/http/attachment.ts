import contentDisposition from 'content-disposition';

const MAX_NAME_LENGTH = 80;

/** Users' text as a file name that every system takes, and that names no folder. */
export const safeFileName = (text: string): string =>
  Array.from(text.replace(/[^\p{L}\p{M}\p{N} ()&+,_-]+/gu, '_'))
    .slice(0, MAX_NAME_LENGTH)
    .join('');

/** A `Content-Disposition` value, with a plain name for clients that cannot read the full one. */
export const attachment = (name: string): string =>
  contentDisposition(name, { fallback: name.replace(/[^\w .()-]/g, '_') });
