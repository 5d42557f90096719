import { useEffect, useRef, useState } from 'react';

/** Counts the times that Save was refused. Each time, the first fault inside `body` gets focus. */
export function useRefusals() {
  const body = useRef<HTMLDivElement>(null);
  const [refusals, setRefusals] = useState(0);
  useEffect(() => {
    if (refusals === 0) return;
    const find = (selector: string) => body.current?.querySelector<HTMLElement>(selector);
    (find('[aria-invalid=true]:enabled') ?? find('[data-fault], .ace_scroller'))?.focus();
  }, [refusals]);
  return { body, refusals, refuse: () => setRefusals((count) => count + 1) };
}
