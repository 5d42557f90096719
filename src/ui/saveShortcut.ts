const DIALOG = '.MuiDialog-root';
const SUBMIT = 'button[type=submit]';
const FIELD = 'input:not([hidden], [type=hidden]), textarea';
// What destroys something is never one slip of the fingers away.
const MAIN_ACTION = '.MuiDialogActions-root .MuiButton-contained:not(.MuiButton-colorError)';
const DOUBLE_PRESS_MS = 600;

/** Safari ends a composition before its Enter arrives, and tells only by the old key code. */
// oxlint-disable-next-line typescript/no-deprecated -- see above
const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

function saveButtonFor(target: Element) {
  const dialog = target.closest(DIALOG);
  if (!dialog?.querySelector(FIELD)) return null;
  return (
    target.closest('form')?.querySelector<HTMLElement>(SUBMIT) ??
    dialog.querySelector<HTMLElement>(`.MuiDialogActions-root ${SUBMIT}, ${MAIN_ACTION}`)
  );
}

/**
 * Ctrl+Enter or Cmd+Enter presses the main button of any dialog that has fields. It is a click like
 * any other, so whatever holds that button back holds the keys back too. Gives the way to stop.
 */
export function watchSaveShortcut(): () => void {
  let lastPress = -Infinity;

  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target, timeStamp } = event;
    if (key !== 'Enter' || !(ctrlKey || metaKey) || altKey || shiftKey) return;
    const button = target instanceof Element && !isComposing(event) && saveButtonFor(target);
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    // The second half of a double press must not apply the preview that the first opened.
    if (event.repeat || timeStamp - lastPress < DOUBLE_PRESS_MS || button.matches(':disabled'))
      return;
    lastPress = timeStamp;
    // Some inputs hand over their text only when they lose the focus.
    button.focus();
    setTimeout(() => button.click());
  }
  function onInput() {
    lastPress = -Infinity;
  }

  // In the capture phase, because selects and the JSON editor keep Enter for themselves.
  document.addEventListener('keydown', onKeyDown, true);
  document.addEventListener('input', onInput, true);
  return () => {
    document.removeEventListener('keydown', onKeyDown, true);
    document.removeEventListener('input', onInput, true);
  };
}
