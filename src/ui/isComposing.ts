/** Safari ends the composition before it reports the key, and only this code gives it away. */
const IME_KEY_CODE = 229;

/** Whether the key belongs to an input method, as the Enter that confirms a Japanese conversion. */
export const isComposing = (event: KeyboardEvent) =>
  // oxlint-disable-next-line typescript/no-deprecated -- see IME_KEY_CODE
  event.isComposing || event.keyCode === IME_KEY_CODE;
