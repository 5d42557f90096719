import { labelOf } from '../../app/layout/pages';
import { Box, FormControlLabel, FormHelperText, Radio, RadioGroup } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { mainPages } from '../../../core/pages';
import { asList, asText } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { useCurrentUser } from '../../api/currentUser';
import { useEntity } from '../../crud/entity';
import type { InputProps } from '../../crud/inputs/InputProps';
import { Muted } from '../../ui/layout';
import { StateSwitch } from '../../ui/StateSwitch';

const ROW = {
  display: 'grid',
  gridTemplateColumns: '1fr 132px',
  alignItems: 'center',
  gap: 1,
  py: 0.75,
  borderTop: 1,
  borderColor: 'divider',
  breakInside: 'avoid',
};

/** `allowedPages`: null for every page, or the enabled paths. */
export default function AccessInput({ label, value, onChange, error, disabled }: InputProps) {
  const translate = useTranslate();
  const text = (key: string) => translate(`users.${key}`);
  const { catalog } = useEntity();
  const pages = mainPages(catalog.pages, useCurrentUser().capabilities);
  const hasRoles = useCan('getAccessReview');
  const all = !Array.isArray(value);
  const enabled = asList(value).map(asText);
  // Kept so that a look at "All pages" does not lose the choice.
  const [remembered, setRemembered] = useState(enabled);
  // Patterns that are not in the menu are listed too: they are rights all the same.
  const known = [...pages, ...catalog.pages.filter(({ off }) => off)];
  const [others] = useState(enabled.filter((path) => !known.some((page) => page.path === path)));
  const rows = [
    ...pages.map((page) => ({ path: page.path, name: labelOf(page, translate) })),
    ...others.map((path) => ({ path, name: path })),
  ];
  const has = (path: string) => all || enabled.includes(path);
  const choose = (paths: string[]) => {
    setRemembered(paths);
    onChange(paths);
  };

  return (
    <div>
      {hasRoles && <Muted sx={{ mb: 1.5 }}>{text('besides')}</Muted>}
      <RadioGroup
        row
        aria-label={label}
        value={all ? 'allPages' : 'chosenPages'}
        onChange={(_, mode) => onChange(mode === 'allPages' ? null : remembered)}
        sx={{ mt: -1, mb: 1, columnGap: 2 }}
      >
        {['allPages', 'chosenPages'].map((mode) => (
          <FormControlLabel
            key={mode}
            disabled={disabled}
            value={mode}
            control={<Radio />}
            label={text(mode)}
          />
        ))}
      </RadioGroup>
      <Box sx={{ columns: { sm: 2 }, columnGap: 4 }}>
        {rows.map(({ path, name }) => (
          <Box key={path} sx={ROW}>
            {name}
            <StateSwitch
              name={name}
              state={text(has(path) ? 'enabled' : 'disabled')}
              checked={has(path)}
              disabled={disabled}
              onChange={(on) => {
                const before = all ? rows.map((row) => row.path) : enabled;
                choose(on ? [...before, path] : before.filter((each) => each !== path));
              }}
            />
          </Box>
        ))}
      </Box>
      <FormHelperText error>{error ?? ' '}</FormHelperText>
    </div>
  );
}
