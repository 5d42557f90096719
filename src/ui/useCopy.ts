import { useTranslate } from 'react-admin';
import { toast } from '../api/toast';

/** Plain-HTTP origins have no clipboard API. The field sits by the button, inside any focus trap. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.style.cssText = 'position:fixed;top:0;opacity:0';
  button.after(field);
  try {
    field.select();
    // oxlint-disable-next-line typescript/no-deprecated -- plain HTTP has no other way
    return document.execCommand('copy');
  } finally {
    field.remove();
    button.focus();
  }
}

async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}

/** Copies a text at the click of a button, and says how that went. */
export function useCopy(): (text: string, button: HTMLElement) => void {
  const translate = useTranslate();
  const report = (copied: boolean) =>
    copied
      ? toast.success(translate('ui.copied'), { durationMs: 1000 })
      : toast.error(translate('ui.copyFailed'));
  return (text, button) => void copy(text, button).then(report);
}
