import { useEffect } from 'react';
import { isComposing } from './isComposing';

const DIALOG = '.MuiDialog-root';
const SUBMIT = 'button[type=submit]';
const FIELD = 'input:not([hidden], [type=hidden]), textarea';
// What destroys something is never one slip of the fingers away.
const MAIN_ACTION = '.MuiDialogActions-root .MuiButton-contained:not(.MuiButton-colorError)';
const DOUBLE_PRESS_MS = 600;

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
 * any other, so whatever holds that button back holds the keys back too.
 */
function watchSaveShortcut(options: AddEventListenerOptions) {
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

  document.addEventListener('keydown', onKeyDown, options);
  document.addEventListener('input', () => (lastPress = -Infinity), options);
}

/** Where the focus was, in terms that outlive the element. */
interface Place {
  element: HTMLElement;
  table?: HTMLTableElement | null;
  rowIndex: number;
  /** The `data-record` of its row. */
  record?: string;
}

const isCovered = () => document.querySelector('.MuiModal-root:not(.MuiModal-hidden)') !== null;

const isUsable = (element: HTMLElement) => element.isConnected && !element.matches(':disabled');

function placeOf(element: HTMLElement): Place {
  const row = element.closest('tr');
  const table = row?.closest('table');
  return { element, table, rowIndex: row?.rowIndex ?? 0, record: row?.dataset.record };
}

/** The element, or its twin in the same record's new row, or the row in its place, or the page. */
function nearestTo({ element, table, rowIndex, record }: Place): HTMLElement | null {
  if (isUsable(element)) return element;
  const rows = table?.isConnected ? [...table.rows] : [];
  const own = rows.find((row) => record !== undefined && row.dataset.record === record);
  const twin = [...(own?.querySelectorAll('button') ?? [])].find(
    (button) => button.getAttribute('aria-label') === element.getAttribute('aria-label'),
  );
  if (twin && isUsable(twin)) return twin;
  // Never another record's button, where one more Enter would act on the wrong record.
  return own ?? rows[rowIndex] ?? rows.at(-1) ?? document.querySelector('main');
}

/**
 * Gives the focus back after a dialog. MUI does so once, to the element that it came from. That
 * element may be gone or disabled, at once or after the list's reload, and a link has none.
 */
function watchFocusReturn(options: AddEventListenerOptions) {
  let place: Place | undefined;
  let given: Element | null = null;

  const observer = new MutationObserver(() => {
    const active = document.activeElement;
    const isLost = !active || active === document.body || active.matches(':disabled');
    if (!(isLost || active === given) || isCovered()) return;
    const target = place ? nearestTo(place) : document.querySelector('main');
    if (!target || target === active) return;
    given = target;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  });

  function onMove({ target, type }: Event) {
    if (!(target instanceof Element)) return;
    if (isCovered()) {
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        attributeFilter: ['disabled'],
      });
    } else if (type === 'pointerdown' || (target !== given && target !== place?.element)) {
      // The user has moved on. Safari does not focus a button that is clicked.
      observer.disconnect();
      const element = target.closest<HTMLElement>('button, a, input, textarea, [tabindex]');
      place = element ? placeOf(element) : undefined;
      given = null;
    }
  }

  document.addEventListener('focusin', onMove, options);
  document.addEventListener('pointerdown', onMove, options);
  options.signal?.addEventListener('abort', () => observer.disconnect());
}

/** Drawn once, it serves every dialog, so that none can forget to. */
export function DialogKeyboard() {
  useEffect(() => {
    const listening = new AbortController();
    // In the capture phase, because selects and the JSON editor keep Enter for themselves.
    const options = { capture: true, signal: listening.signal };
    watchSaveShortcut(options);
    watchFocusReturn(options);
    return () => listening.abort();
  }, []);
  return null;
}
