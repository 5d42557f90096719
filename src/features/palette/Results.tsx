/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- a combobox's list: the focus and the keys stay in its input */
import { alpha, Box, type SxProps, type Theme } from '@mui/material';
import type { Destination, Group } from './useGroups';

const ELLIPSIS = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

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

interface Props {
  id: string;
  label: string;
  groups: Group[];
  active?: Destination;
  idOf: (destination: Destination) => string;
  onPoint: (destination: Destination) => void;
  onChoose: (destination: Destination) => void;
}

export function Results({ id, label, groups, active, idOf, onPoint, onChoose }: Props) {
  return (
    <Box
      id={id}
      role="listbox"
      aria-label={label}
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      sx={LIST}
    >
      {groups.map((group) => (
        <div key={group.label} role="group" aria-label={group.label}>
          <div className="heading" aria-hidden>
            {group.label}
          </div>
          {group.destinations.map((each) => (
            <div
              key={each.id}
              id={idOf(each)}
              role="option"
              aria-selected={each === active}
              // Not on entering, which a list that scrolls under a resting pointer also causes.
              onMouseMove={() => onPoint(each)}
              onClick={() => onChoose(each)}
            >
              {each.Icon && <each.Icon />}
              <span className="label">{each.label}</span> <span className="hint">{each.hint}</span>
            </div>
          ))}
        </div>
      ))}
    </Box>
  );
}
