import type { ReactNode } from 'react';
import styles from './Notice.module.css';

interface Props {
  /** An alert is a failure; a status is a wait, and has a spinner for its icon. */
  kind?: 'alert' | 'status';
  icon?: ReactNode;
  title?: string;
  text: string;
  /** Buttons. */
  children?: ReactNode;
}

/** What a page shows in place of its content. */
export function Notice({ kind, icon, title, text, children }: Props) {
  return (
    <div role={kind} className={styles.notice}>
      <div aria-hidden className={styles.icon}>
        {icon}
      </div>
      {title && <h2>{title}</h2>}
      <p>{text}</p>
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
