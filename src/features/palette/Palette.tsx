import Close from '@mui/icons-material/Close';
import Search from '@mui/icons-material/Search';
import {
  Alert,
  alpha,
  Box,
  CircularProgress,
  Dialog,
  IconButton,
  InputBase,
  type SxProps,
  type Theme,
} from '@mui/material';
import { useEffect, useEffectEvent, useId, useState, type KeyboardEvent } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router';
import { useCount } from '../../ui/format';
import { isComposing } from '../../ui/isComposing';
import { ELLIPSIS } from '../../ui/layout';
import { useGroups, type Destination } from './useGroups';

/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- a combobox's list: the focus and the keys stay in its input */

const LIST: SxProps<Theme> = {
  px: 1,
  overflowY: 'auto',
  '& [role=group]:last-of-type': { pb: 1 },
  '& .heading': { px: 1.25, pt: 1.5, pb: 0.5, fontSize: '0.75rem', fontWeight: 600 },
  '& [role=option]': {
    display: 'flex',
    alignItems: 'center',
    gap: 1.25,
    minHeight: { xs: 44, md: 38 },
    px: 1.25,
    borderRadius: 1,
    cursor: 'pointer',
    // Brings a group's heading into view with its first option.
    scrollMarginBlock: '36px 8px',
  },
  '& [aria-selected=true]': {
    bgcolor: ({ palette }) => alpha(palette.primary.main, 0.12),
    boxShadow: ({ palette }) => `inset 2px 0 ${palette.primary.main}`,
    '@media (forced-colors: active)': { outline: '2px solid' },
  },
  '& svg': { fontSize: 18 },
  '& .label': { ...ELLIPSIS, flex: '1 1 auto', fontWeight: 500 },
  '& .hint': { ...ELLIPSIS, flex: '0 4 auto', typography: 'body2' },
  '& .heading, & .hint, & svg': { color: 'text.secondary' },
};

/** An id has up to 200 characters. */
const MAX_LENGTH = 250;
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

// Held by its top edge, so that the input stays still while the list grows and shrinks.
const DIALOG = {
  '& .MuiDialog-container': { alignItems: 'flex-start', pt: { sm: '10vh' } },
  '& .MuiDialog-paper': { width: 640, m: 1.5, maxHeight: 'min(560px, 80dvh)', overflow: 'hidden' },
};

const BAR = { display: 'flex', alignItems: 'center', gap: 1.25, px: 2.25 };

const FOOTER = {
  ...BAR,
  gap: 2,
  py: 1,
  typography: 'caption',
  color: 'text.secondary',
  '& > span': { display: { xs: 'none', sm: 'inline' } },
  '& kbd': { px: 0.5, mr: 0.25, borderRadius: 0.5, bgcolor: 'action.hover', font: 'inherit' },
};

const KEYS = { move: '↑↓', choose: 'Enter', close: 'Esc' };

interface Props {
  text: string;
  onText: (text: string) => void;
  onClose: () => void;
}

export function Palette({ text, onText, onClose }: Props) {
  const [translate, counted, navigate] = [useTranslate(), useCount(), useNavigate()];
  const listId = useId();
  const { groups, searching, failures } = useGroups(text.trim());
  const all = groups.flatMap(({ destinations }) => destinations);
  // By id, so that results which come late do not move the choice.
  const [activeId, setActiveId] = useState<string>();
  const active = all.find(({ id }) => id === activeId) ?? all[0];
  const idOf = ({ id }: Destination) => `${listId}-${encodeURIComponent(id)}`;
  const title = translate('palette.title');
  const outcome = active ? counted('palette.count', all.length) : translate('palette.none');

  function choose({ to }: Destination) {
    onClose();
    void navigate(to);
  }

  // Enter right after pasting an id comes before its hit does.
  const [awaited, setAwaited] = useState<string>();
  const chooseFirst = useEffectEvent(() => active && choose(active));
  useEffect(() => {
    if (awaited === text && !searching) chooseFirst();
  }, [awaited, text, searching]);

  function onKeyDown(event: KeyboardEvent) {
    // These keys also choose and confirm a Japanese conversion.
    if (isComposing(event.nativeEvent)) return event.stopPropagation();
    const step = STEPS[event.key];
    if (!active && searching && event.key === 'Enter') setAwaited(text);
    if (!active || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!step) return choose(active);
    const next = all.at((all.indexOf(active) + step) % all.length) ?? active;
    setActiveId(next.id);
    document.getElementById(idOf(next))?.scrollIntoView({ block: 'nearest' });
  }

  const option = (each: Destination) => (
    <div
      key={each.id}
      id={idOf(each)}
      role="option"
      aria-selected={each === active}
      // Not on entering, which a list that scrolls under a resting pointer also causes.
      onMouseMove={() => setActiveId(each.id)}
      onClick={() => choose(each)}
    >
      {each.Icon && <each.Icon />}
      <span className="label">{each.label}</span> <span className="hint">{each.hint}</span>
    </div>
  );

  return (
    <Dialog
      open
      maxWidth={false}
      transitionDuration={0}
      onClose={onClose}
      slotProps={{ paper: { 'aria-label': title, 'aria-labelledby': undefined } }}
      sx={DIALOG}
    >
      <Box sx={{ ...BAR, pr: 1, borderBottom: 1, borderColor: 'divider' }}>
        <Box sx={{ display: 'flex', width: 20, color: 'text.secondary' }} aria-hidden>
          {searching ? <CircularProgress size={18} color="inherit" /> : <Search fontSize="small" />}
        </Box>
        <InputBase
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- it was opened to be typed in
          autoFocus
          fullWidth
          value={text}
          placeholder={translate('palette.placeholder')}
          onChange={(event) => {
            onText(event.target.value);
            setActiveId(undefined);
            setAwaited(undefined);
            document.getElementById(listId)?.scrollTo(0, 0);
          }}
          onKeyDown={onKeyDown}
          inputProps={{
            role: 'combobox',
            'aria-label': title,
            'aria-autocomplete': 'list',
            'aria-expanded': active !== undefined,
            'aria-controls': active && listId,
            'aria-activedescendant': active && idOf(active),
            autoComplete: 'off',
            autoCapitalize: 'none',
            spellCheck: false,
            enterKeyHint: 'go',
            maxLength: MAX_LENGTH,
          }}
          sx={{
            height: 54,
            fontSize: '1rem',
            '& input::placeholder': { color: 'text.secondary', opacity: 1 },
          }}
        />
        <IconButton aria-label={translate('crud.close')} onClick={onClose}>
          <Close fontSize="small" />
        </IconButton>
      </Box>
      {active && (
        <Box
          id={listId}
          role="listbox"
          aria-label={translate('palette.results')}
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          sx={LIST}
        >
          {groups.map(({ label, destinations }) => (
            <div key={label} role="group" aria-label={label}>
              <div className="heading" aria-hidden>
                {label}
              </div>
              {destinations.map(option)}
            </div>
          ))}
        </Box>
      )}
      {failures.length > 0 && (
        <Alert severity="warning" sx={{ m: 1, flexShrink: 0 }}>
          {translate('palette.failed', {
            what: failures.map(({ label }) => label).join(', '),
            cause: failures[0]?.failure,
          })}
        </Alert>
      )}
      <Box sx={{ ...FOOTER, borderTop: active ? 1 : 0, borderColor: 'divider' }}>
        <Box component="output" sx={{ flex: 1 }}>
          {searching ? translate('palette.searching') : outcome}
        </Box>
        {Object.entries(KEYS).map(([action, key]) => (
          <span key={action}>
            <kbd>{key}</kbd> {translate(`palette.keys.${action}`)}
          </span>
        ))}
      </Box>
    </Dialog>
  );
}
