import { useEffect, useLayoutEffect, useRef, useState, type UIEvent } from 'react';
import type { Message } from '../readChat';

const SCROLL_DELAY_MS = 300;
const NEAR_BOTTOM_PX = 40;

function scrollDown(list: HTMLElement | null): void {
  list?.scrollTo({ top: list.scrollHeight });
}

/** Keeps a list at its newest message, unless the reader has scrolled up. */
export function useFollowing(messages: Message[]) {
  const listRef = useRef<HTMLDivElement>(null);
  const lastTop = useRef(0);
  const newest = messages.at(-1)?.key;
  /** The newest message at the moment when the reader left the bottom. */
  const [leftAt, setLeftAt] = useState<string>();
  const following = leftAt === undefined;

  useLayoutEffect(() => scrollDown(listRef.current), []);
  useEffect(() => {
    if (!following) return undefined;
    const timer = setTimeout(() => scrollDown(listRef.current), SCROLL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [newest, following]);

  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    if (scrollHeight - scrollTop - clientHeight <= NEAR_BOTTOM_PX) setLeftAt(undefined);
    else if (following && scrollTop < lastTop.current) setLeftAt(newest);
    lastTop.current = scrollTop;
  }

  return {
    listRef,
    following,
    onScroll,
    unread: following ? 0 : messages.length - 1 - messages.findIndex(({ key }) => key === leftAt),
    catchUp: () => {
      scrollDown(listRef.current);
      setLeftAt(undefined);
    },
  };
}
