import { useEffect } from 'react';
import { useTranslate } from 'react-admin';
import styles from './Brand.module.css';

export function Brand() {
  const translate = useTranslate();
  return (
    <div className={styles.brand}>
      <img src="/favicon.svg" alt="" width={28} height={28} />
      {translate('ui.product')}
    </div>
  );
}

export function useDocumentTitle(title: string): void {
  const product = useTranslate()('ui.product');
  useEffect(() => {
    document.title = `${title} · ${product}`;
  }, [title, product]);
}
