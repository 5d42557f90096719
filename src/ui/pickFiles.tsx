import { useEffect, useEffectEvent, useState, type ChangeEvent, type ComponentProps } from 'react';
import { useTranslate } from 'react-admin';
import { toast } from '../api/toast';

/**
 * Takes files dropped anywhere in the window, where a near miss would make the browser leave the
 * page for the file. Gives whether some are being held over it.
 */
export function useFileDrop(enabled: boolean, onFiles: (files: File[]) => void): boolean {
  const translate = useTranslate();
  const [hovering, setHovering] = useState(false);

  const handle = useEffectEvent((event: DragEvent) => {
    const { type, dataTransfer, relatedTarget } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHovering(type === 'dragover' || (type === 'dragleave' && relatedTarget !== null));
    if (type !== 'drop') return;
    if ([...dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      toast.error(translate('ui.noFolders'));
    } else onFiles([...dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of enabled ? (['dragover', 'dragleave', 'drop'] as const) : []) {
      window.addEventListener(type, (event) => handle(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [enabled]);
  return enabled && hovering;
}

type Props = ComponentProps<'input'> & { onFiles: (files: File[]) => void };

/** Hidden: a button opens it by its `ref`. */
export function FileInput({ onFiles, ...props }: Props) {
  function onChange({ target }: ChangeEvent<HTMLInputElement>) {
    onFiles([...(target.files ?? [])]);
    // So that choosing the same file again, once mended, is a change too.
    target.value = '';
  }
  return <input hidden type="file" onChange={onChange} {...props} />;
}
