interface Popper {
  update: () => unknown;
  forceUpdate: () => void;
  destroy: () => void;
}

type Create = (
  anchor: Pick<Element, 'getBoundingClientRect'>,
  box: HTMLElement,
  options: { placement?: string },
) => Popper;

/**
 * In a build, the library that places tooltips and open selects loads when the first one opens
 * (`scripts/vite/withoutUnusedParts.ts`). Until it is here, the box works just below its anchor.
 */
export function deferredPopper(load: () => Promise<Create>): Create {
  let create: Create | undefined;

  return (anchor, box, options) => {
    if (create) return create(anchor, box, options);

    let popper: Popper | undefined;
    let isOpen = true;
    function update() {
      if (popper) return popper.forceUpdate();
      const { left, bottom, width } = anchor.getBoundingClientRect();
      const indent = options.placement?.endsWith('-start') ? 0 : (width - box.offsetWidth) / 2;
      const x = Math.min(left + indent, innerWidth - box.offsetWidth);
      const y = Math.min(bottom, innerHeight - box.offsetHeight);
      box.style.transform = `translate(${Math.max(x, 0)}px, ${y}px)`;
    }
    update();
    load().then(
      (loaded) => {
        create = loaded;
        if (isOpen) popper = loaded(anchor, box, options);
      },
      () => undefined,
    );
    return {
      update,
      forceUpdate: update,
      destroy() {
        isOpen = false;
        popper?.destroy();
      },
    };
  };
}
