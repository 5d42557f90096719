import { useEffect, useRef } from 'react';
import { useTranslate } from 'react-admin';
import { createPortal } from 'react-dom';
import { Link } from 'react-router';
import { useObservable } from '../api/observable';
import { dismissToast, toasts, type Toast } from '../api/toast';
import styles from './Toasts.module.css';

const DURATION_MS = { success: 3000, info: 5000, warning: 8000, error: 8000 };

const CIRCLE = 'M10 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16';
const SHAPES = {
  success: `${CIRCLE}M6.5 10.2 9 12.7l4.5-5`,
  info: `${CIRCLE}M10 9.5V14M10 6.3v.1`,
  warning: 'M10 2.5 1.8 17h16.4zM10 8v3.5M10 14.2v.1',
  error: `${CIRCLE}M10 6v4.5M10 13.6v.1`,
  dismiss: 'm6 6 8 8M14 6l-8 8',
};

const Icon = ({ shape }: { shape: keyof typeof SHAPES }) => (
  <svg viewBox="0 0 20 20" aria-hidden>
    <path d={SHAPES[shape]} />
  </svg>
);

function ToastAlert(props: Toast) {
  const { id, kind, text, title, link, sticky, durationMs = DURATION_MS[kind] } = props;
  const translate = useTranslate();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (sticky) return undefined;
    const timer = setInterval(() => {
      const isBeingRead = element.current?.matches(':hover, :focus-within');
      if (!isBeingRead) dismissToast(id);
    }, durationMs);
    return () => clearInterval(timer);
  }, [id, sticky, durationMs]);

  return (
    <div role="alert" className={styles.toast} data-kind={kind} ref={element}>
      <Icon shape={kind} />
      <div className={styles.text}>
        {title && <strong>{title}</strong>}
        {text}
        {link && (
          <Link to={link.to} onClick={() => dismissToast(id)}>
            {link.label}
          </Link>
        )}
      </div>
      <button type="button" aria-label={translate('ui.dismiss')} onClick={() => dismissToast(id)}>
        <Icon shape="dismiss" />
      </button>
    </div>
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
    <section ref={keepAudible} aria-label={translate('ui.notifications')} className={styles.region}>
      {shown.map((item) => (
        <ToastAlert key={item.id} {...item} />
      ))}
    </section>,
    document.body,
  );
}
