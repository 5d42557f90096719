import { useEffect } from 'react';
import { watchFocusReturn } from './returnFocus';
import { watchSaveShortcut } from './saveShortcut';

/** Drawn once, it serves every dialog, so that none can forget to. */
export function DialogKeyboard() {
  useEffect(() => watchSaveShortcut(), []);
  useEffect(() => watchFocusReturn(), []);
  return null;
}
