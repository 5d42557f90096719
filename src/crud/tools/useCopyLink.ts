import { useHref } from 'react-router';
import { useCopy } from '../../ui/useCopy';

/** Copies a path of the console as a whole address. */
export function useCopyLink() {
  const copy = useCopy();
  const root = useHref('/').replace(/\/$/, '');
  return (path: string, button: HTMLElement) => copy(location.origin + root + path, button);
}
