import Search from '@mui/icons-material/Search';
import { ButtonBase } from '@mui/material';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { messageOf } from '../../api/messageOf';
import { toast } from '../../api/toast';
import { BAR_HIGHLIGHT } from '../../app/layout/TopBar';

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

const BUTTON = {
  gap: 1,
  height: 36,
  width: { xs: 36, sm: 260 },
  minWidth: 28,
  px: { sm: 1.25 },
  mr: { sm: 1 },
  borderRadius: 1,
  font: 'inherit',
  bgcolor: { sm: 'rgba(128, 134, 148, 0.1)' },
  '&:hover': { bgcolor: BAR_HIGHLIGHT },
  '& > span, &::after': { display: { xs: 'none', sm: 'block' }, whiteSpace: 'nowrap' },
  '&::after': {
    content: IS_APPLE ? '"⌘K"' : '"Ctrl K"',
    px: 0.75,
    borderRadius: 0.5,
    bgcolor: BAR_HIGHLIGHT,
    typography: 'caption',
  },
};

/** On a Cyrillic or kana layout the key's place counts, since it has another letter. */
function isShortcut({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): boolean {
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return false;
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === 'k' : code === 'KeyK';
}

/** Opens the command palette, as Ctrl+K and Cmd+K do. */
export function PaletteButton() {
  const translate = useTranslate();
  const button = useRef<HTMLButtonElement>(null);
  const [loaded, setLoaded] = useState<typeof import('./Palette')>();
  /** Undefined while it is closed. */
  const [text, setText] = useState<string>();
  const close = () => setText(undefined);

  function open() {
    setText('');
    import('./Palette').then(setLoaded, (error: unknown) => {
      close();
      toast.error(messageOf(error));
    });
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (isShortcut(event)) {
      event.preventDefault();
      if (event.repeat) return;
      if (text !== undefined) close();
      // Another dialog hides the button, and may hold work that a jump would lose.
      else if (!button.current?.closest('[aria-hidden=true]')) open();
    } else if (text !== undefined && !loaded && !event.ctrlKey && !event.metaKey) {
      // What is typed during the download is meant for the palette, and not for the page.
      event.preventDefault();
      event.stopPropagation();
      if (event.key === 'Escape') close();
      else if (event.key === 'Backspace') setText(text.slice(0, -1));
      else if (event.key.length === 1) setText(text + event.key);
    }
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
  }, []);

  return (
    <>
      <ButtonBase
        ref={button}
        aria-label={translate('palette.open')}
        aria-haspopup="dialog"
        aria-keyshortcuts={IS_APPLE ? 'Meta+K' : 'Control+K'}
        onClick={open}
        sx={BUTTON}
      >
        <Search sx={{ fontSize: 20 }} />
        <span style={{ flex: 1, textAlign: 'left' }}>{translate('palette.open')}</span>
      </ButtonBase>
      {loaded && text !== undefined && (
        <loaded.Palette text={text} onText={setText} onClose={close} />
      )}
    </>
  );
}
