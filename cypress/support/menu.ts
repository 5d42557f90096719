export const MENU = 'nav[aria-label="Main menu"]';
export const TABS = 'nav[aria-label="Pages of this section"]';

/** The paths behind these entries of the menu, tabs included. */
export const pathsOf = (entries: JQuery) =>
  entries.toArray().flatMap((entry) => entry.dataset.pages!.split(' '));
