import { Popper, type PopperProps } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';

interface Props extends Omit<PopperProps, 'onMouseOver' | 'onMouseLeave'> {
  /** Keeps it open. */
  onMouseOver?: (event: Event) => void;
  /** Closes it. */
  onMouseLeave?: (event: Event) => void;
}

const STYLE = {
  zIndex: 'tooltip',
  pointerEvents: 'none',
  // The button under the tooltip that is being read must not put its own on top.
  '&[data-pointed] ~ [role=tooltip]': { visibility: 'hidden' },
};

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;

function isOver(box: Element | null, { clientX: x, clientY: y }: Point): boolean {
  if (!box || getComputedStyle(box).visibility === 'hidden') return false;
  const { left, right, top, bottom } = box.getBoundingClientRect();
  // Its edge is rounded to a pixel, which can leave a gap to its button.
  return right > left && x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1;
}

export const isOverTooltip = (point: Point) =>
  [...document.querySelectorAll('[role=tooltip]')].some((box) => isOver(box, point));

/**
 * A tooltip that the pointer can move onto and Escape dismisses (WCAG 1.4.13). It follows the
 * pointer by its position and takes no events, so a click reaches the next row's button under it.
 */
export function TooltipPopper({ onMouseOver, onMouseLeave, ...props }: Props) {
  const [box, setBox] = useState<HTMLElement | null>(null);
  const anchor = props.anchorEl instanceof Element ? props.anchorEl : undefined;

  const onMove = useEffectEvent((event: MouseEvent) => {
    const wasOver = box?.hasAttribute('data-pointed');
    if (box?.toggleAttribute('data-pointed', isOver(box, event))) onMouseOver?.(event);
    else if (wasOver && !anchor?.contains(event.target as Node)) onMouseLeave?.(event);
  });
  const onPress = useEffectEvent((event: Event) => {
    if (box?.hasAttribute('data-pointed')) onMouseLeave?.(event);
  });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    // The dialog that it belongs to waits for the next Escape.
    if (anchor?.closest('.MuiModal-root:not([aria-hidden=true])')) event.stopPropagation();
    onMouseLeave?.(event);
  });

  useEffect(() => {
    if (!props.open || !box) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('mousemove', onMove, options);
    document.addEventListener('mousedown', onPress, options);
    document.addEventListener('keydown', onKey, options);
    return () => {
      listening.abort();
      box.removeAttribute('data-pointed');
    };
  }, [props.open, box]);

  return <Popper {...props} ref={setBox} sx={STYLE} />;
}
