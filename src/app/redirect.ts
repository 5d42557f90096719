import type { Path } from 'react-router';

const HOME = '/welcome';

/** The sign-in page, set to come back to `wanted`. */
export function loginPath({ pathname, search, hash }: Path): string {
  if (pathname === '/') return '/login';
  return `/login?${new URLSearchParams({ redirect: pathname + search + hash }).toString()}`;
}

/** Where to go after signing in. Anyone can write the link, so only a local path is followed. */
export function safeRedirect(wanted: string | null): string {
  // Browsers read `\` as `/` and drop tabs and line breaks, so each can hide a host.
  if (wanted === null || !/^\/(?![/\\])\P{Cc}*$/u.test(wanted)) return HOME;
  const { pathname, search, hash } = new URL(wanted, location.origin);
  return pathname.startsWith('//') ? HOME : pathname + search + hash;
}
