import { useLayoutEffect } from 'react';

let resetOnScreen: (() => void) | undefined;

/** Presses Reset on the page's search bar, which alone knows what was typed into it. */
export const resetSearchBar = () => resetOnScreen?.();

function offer(reset: () => void) {
  resetOnScreen = reset;
  return () => void (resetOnScreen = undefined);
}

export const useOfferReset = (reset: () => void) => useLayoutEffect(() => offer(reset));
