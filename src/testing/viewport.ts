let width = 1440;

/** Call it before rendering. */
export function setViewportWidth(pixels: number): void {
  width = pixels;
}

/** Answers width queries only. */
export function matchMedia(media: string): MediaQueryList {
  const bounds = [...media.matchAll(/(min|max)-width:\s*([\d.]+)px/g)];
  const holds = ([, side, pixels]: string[]) =>
    side === 'min' ? width >= Number(pixels) : width <= Number(pixels);
  return Object.assign(new EventTarget(), {
    media,
    matches: bounds.length > 0 && bounds.every(holds),
    onchange: null,
    addListener: () => undefined,
    removeListener: () => undefined,
  });
}
