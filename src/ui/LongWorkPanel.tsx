import { Box, Button, GlobalStyles, Paper } from '@mui/material';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { useTranslate } from 'react-admin';
import { createPortal } from 'react-dom';
import type { LongCall } from '../api/longWork';
import { messageOf } from '../api/messageOf';
import { toast } from '../api/toast';
import { useRead } from '../api/useRead';
import { formatCount } from './format';
import { Inline, Muted } from './layout';
import { ProgressBar } from './ProgressBar';

const POLL_MS = 500;

/** What the server says of a call. While its body goes out, the server only waits for it. */
function useProgress({ id, uploaded }: LongCall) {
  const translate = useTranslate();
  // A failed poll says nothing of the call, whose own answer will.
  const { data } = useRead('getProgress', id, { everyMs: POLL_MS });
  const { stage, done = 0, total } = data ?? {};
  const share = uploaded();
  if (share < 1) return { stage: 'uploading', share, counts: `${Math.floor(100 * share)}%` };
  const counts = { done: formatCount(done), total: formatCount(total ?? 0) };
  // What follows from a change is counted too, and may not have been expected.
  if (total && done <= total)
    return { stage, share: done / total, counts: translate('ui.work.doneOf', counts) };
  return { stage, counts: done > 0 ? translate('ui.work.done', counts) : '' };
}

/** Once the dialog has its buttons again, unless the person has moved on. The first is its way out. */
function focusWayOut(dialog: Element) {
  if (!dialog.isConnected) return;
  const buttons = dialog.querySelectorAll<HTMLElement>('.MuiDialogActions-root button:enabled');
  if (buttons.length === 0 || dialog.querySelector('[data-long-work]'))
    setTimeout(focusWayOut, 50, dialog);
  else if (document.activeElement?.contains(dialog)) buttons[0]?.focus();
}

/**
 * The button that began the work is hidden or disabled, and has lost the focus. Cancel takes it, and
 * never passes it to Apply, which a late or repeated key would press.
 */
function useFocus(isCanceling: boolean) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const [dialog, focused] = [button.current?.closest('.MuiDialog-paper'), document.activeElement];
    if (!dialog) return undefined;
    if (focused?.contains(dialog) || focused?.matches(':disabled')) button.current?.focus();
    return isCanceling ? () => focusWayOut(dialog) : undefined;
  }, [isCanceling]);
  return button;
}

function CallProgress({ call }: { call: LongCall }) {
  const translate = useTranslate();
  const { stage, share, counts } = useProgress(call);
  const [isCanceling, setCanceling] = useState(false);
  const button = useFocus(isCanceling);
  const text = translate(`ui.work.${isCanceling ? 'canceling' : (stage ?? 'working')}`);

  function cancel() {
    if (isCanceling) return;
    setCanceling(true);
    call.cancel().catch((error: unknown) => {
      setCanceling(false);
      toast.error(messageOf(error), { title: translate('ui.work.notCanceled') });
    });
  }

  return (
    <Inline sx={{ flexWrap: 'nowrap', gap: 3, px: 3, py: 2 }}>
      {/* Not where Apply comes back, under a late click. Disabled, it would lose the focus. */}
      <Button
        ref={button}
        variant="outlined"
        aria-disabled={isCanceling}
        sx={CANCEL}
        onClick={cancel}
      >
        {translate('ui.cancel')}
      </Button>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Inline sx={{ justifyContent: 'space-between', rowGap: 0, mb: 1, typography: 'body2' }}>
          {/* Only the stage is read out: the counts change twice a second. */}
          <output>{text}</output>
          <Muted sx={{ fontVariantNumeric: 'tabular-nums' }}>{counts}</Muted>
        </Inline>
        <ProgressBar label={text} share={share} valueText={counts} sx={{ borderRadius: 1 }} />
      </Box>
    </Inline>
  );
}

const CANCEL = { flexShrink: 0, '&[aria-disabled=true]': { opacity: 0.5, cursor: 'default' } };

const topDialog = () =>
  [...document.querySelectorAll('.MuiDialog-root:not([aria-hidden]) .MuiDialog-paper')].at(-1);

function watchDialogs(onChange: () => void) {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['aria-hidden'],
  });
  return () => observer.disconnect();
}

const IN_DIALOG = { flexShrink: 0, border: 0, borderRadius: 0, boxShadow: 0 };
const ON_PAGE = {
  position: 'fixed',
  bottom: 16,
  left: '50vw',
  translate: '-50%',
  zIndex: 'snackbar',
  width: 'min(480px, 100vw - 24px)',
  boxShadow: 8,
};

/** The panel takes the place of a waiting dialog's own bar and buttons, which say and do less. */
const REPLACED = {
  '.MuiDialog-paper:has(> [data-long-work])': {
    '& > .MuiLinearProgress-root, & [data-until-long], & .MuiDialogActions-root:has(.MuiButton-loading)':
      {
        display: 'none',
      },
  },
};

/** An open dialog keeps the pointer, the focus and screen readers to itself, so it goes in there. */
export function LongWorkPanel({ calls }: { calls: LongCall[] }) {
  const translate = useTranslate();
  const dialog = useSyncExternalStore(watchDialogs, topDialog);
  return createPortal(
    <Paper
      component="section"
      data-long-work
      aria-label={translate('ui.work.title')}
      sx={dialog ? IN_DIALOG : ON_PAGE}
    >
      <GlobalStyles styles={REPLACED} />
      {calls.map((call) => (
        <CallProgress key={call.id} call={call} />
      ))}
    </Paper>,
    dialog ?? document.body,
  );
}
