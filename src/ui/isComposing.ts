import type { KeyboardEvent } from 'react';

/** Safari ends the composition before it reports the key, and only this code gives it away. */
const IME_KEY_CODE = 229;

/** Whether the key belongs to an input method, as the Enter that confirms a Japanese conversion. */
export const isComposing = ({ nativeEvent }: KeyboardEvent) =>
  // oxlint-disable-next-line typescript/no-deprecated -- see IME_KEY_CODE
  nativeEvent.isComposing || nativeEvent.keyCode === IME_KEY_CODE;
