import { useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

/**
 * Gives the ref for the page's heading. A link to another page starts that page at its top, with
 * the focus on the heading, so that nobody has to tab through the rest of the menu.
 */
export function useArrival() {
  const heading = useRef<HTMLHeadingElement>(null);
  const { pathname } = useLocation();
  const followedLink = useNavigationType() === NavigationType.Push;
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    if (!followedLink) return;
    document.documentElement.scrollTop = 0;
    // The page may have put the focus somewhere better.
    if (!document.activeElement?.closest('main')) heading.current?.focus({ preventScroll: true });
  }, [pathname, followedLink]);
  return heading;
}
