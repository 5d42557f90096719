import { asList, asText, isObject } from '../../core/values';
import { stored, useObservable } from '../api/observable';

// The first of each is the default.
export const NAVBAR_COLOURS = ['light', 'dark', 'accent'] as const;
/** A sidebar skin, such as dark-warning, is a tone with an accent. */
export const SIDEBAR_TONES = ['dark', 'light'] as const;
export const SKIN_ACCENTS = ['warning', 'primary', 'info', 'success', 'danger'] as const;

const oneOf = <T>(choices: readonly [T, ...T[]], found: unknown): T =>
  choices.find((choice) => choice === found) ?? choices[0];

function settingsOf(found: unknown) {
  const values = isObject(found) ? found : {};
  return {
    darkMode: values.darkMode === true,
    navbar: oneOf(NAVBAR_COLOURS, values.navbar),
    sidebar: oneOf(SIDEBAR_TONES, values.sidebar),
    accent: oneOf(SKIN_ACCENTS, values.accent),
    menuCollapsed: values.menuCollapsed === true,
    closedGroups: asList(values.closedGroups).map(asText),
  };
}

export type LayoutSettings = ReturnType<typeof settingsOf>;

/** They belong to the browser, so they outlast a log-out. public/first-paint.js reads them too. */
const settings = stored('layout', settingsOf);

export const useLayoutSettings = () => useObservable(settings);

export const changeLayout = (changes: Partial<LayoutSettings>) =>
  settings.set({ ...settings.get(), ...changes });

export const resetLayout = () => settings.set(settingsOf(undefined));

export function setGroupOpen(group: string, open: boolean): void {
  const others = settings.get().closedGroups.filter((closed) => closed !== group);
  changeLayout({ closedGroups: open ? others : [...others, group] });
}
