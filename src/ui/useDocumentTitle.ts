import { useEffect } from 'react';
import { useTranslate } from 'react-admin';

export function useDocumentTitle(title: string): void {
  const product = useTranslate()('ui.product');
  useEffect(() => {
    document.title = `${title} · ${product}`;
  }, [title, product]);
}
