import { Alert, AlertTitle, Box } from '@mui/material';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { createPortal } from 'react-dom';
import { useObservable } from '../api/observable';
import { dismissToast, toasts, type Toast } from './toast';

const DURATION_MS = { success: 3000, info: 5000, warning: 8000, error: 8000 };

function ToastAlert({ id, kind, text, title, sticky, durationMs = DURATION_MS[kind] }: Toast) {
  const translate = useTranslate();
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (sticky || held) return undefined;
    const timer = setTimeout(() => dismissToast(id), durationMs);
    return () => clearTimeout(timer);
  }, [id, sticky, held, durationMs]);

  return (
    <Alert
      severity={kind}
      closeText={translate('ui.dismiss')}
      onClose={() => dismissToast(id)}
      onMouseMove={() => setHeld(true)}
      onMouseLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
      sx={{ boxShadow: 8, pointerEvents: 'auto', overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}
      slotProps={{ message: { sx: { maxHeight: '40vh' } } }}
    >
      {title && <AlertTitle>{title}</AlertTitle>}
      {text}
    </Alert>
  );
}

/** An open modal hides the rest of the page from screen readers, but its errors are toasts. */
function keepAudible(region: HTMLElement) {
  const observer = new MutationObserver(() => region.removeAttribute('aria-hidden'));
  observer.observe(region, { attributeFilter: ['aria-hidden'] });
  return () => observer.disconnect();
}

export function Toasts() {
  const translate = useTranslate();
  const shown = useObservable(toasts);
  return createPortal(
    <Box
      component="section"
      ref={keepAudible}
      aria-label={translate('ui.notifications')}
      sx={{
        position: 'fixed',
        top: 8,
        left: 'calc(50vw - min(200px, 50vw - 12px))',
        width: 'min(400px, 100vw - 24px)',
        zIndex: 'snackbar',
        display: 'grid',
        gap: 1,
        pointerEvents: 'none',
      }}
    >
      {shown.map((item) => (
        <ToastAlert key={item.id} {...item} />
      ))}
    </Box>,
    document.body,
  );
}
