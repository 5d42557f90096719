import type { ComponentProps } from 'react';
import styles from './PlainButton.module.css';

/** For what shows before MUI has loaded. Inside the layout, use MUI's Button. */
export function PlainButton(props: ComponentProps<'button'> & { secondary?: boolean }) {
  const { secondary, ...rest } = props;
  return <button type="button" className={styles.button} data-secondary={secondary} {...rest} />;
}
