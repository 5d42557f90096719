import { useState } from 'react';
import { cellsBetween, type Cell, type Grid, type Place } from './grid';

interface State {
  keys: ReadonlySet<string>;
  /** Where a range starts, and what was selected besides it. */
  anchor?: { place: Place; keys: ReadonlySet<string> };
}

const keysOf = (cells: Cell[]) => cells.map(({ key }) => key);

export function useSelection(grid: Grid) {
  const [{ keys, anchor }, setState] = useState<State>({ keys: new Set() });
  return {
    keys,
    /** Only those on screen: a column may have gone since it was selected. */
    cells: grid.cells.filter(({ key }) => keys.has(key)),

    replace: (cells: Cell[]) => setState({ keys: new Set(keysOf(cells)) }),

    /** A cell, or all under a heading. */
    toggle(place: Place) {
      const toggled = keysOf(cellsBetween(grid, place, place));
      const next = new Set([...keys, ...toggled]);
      if (next.size === keys.size) for (const key of toggled) next.delete(key);
      setState({ keys: next, anchor: { place, keys: next } });
    },

    /** The range from the last toggled place, or else from `from`. */
    extend(from: Place, to: Place) {
      const start = anchor ?? { place: from, keys };
      const range = keysOf(cellsBetween(grid, start.place, to));
      setState({ keys: new Set([...start.keys, ...range]), anchor: start });
    },

    /** The next range starts afresh. */
    dropAnchor: () => anchor && setState({ keys }),
  };
}

export type Selection = ReturnType<typeof useSelection>;
