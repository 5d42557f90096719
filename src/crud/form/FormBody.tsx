import { Box, DialogContent, useMediaQuery } from '@mui/material';
import { useEffect, useId, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { isShown } from '../../../core/fields';
import type { Values } from '../../../core/values';
import { FormField } from './FormField';
import { FormTabs } from './FormTabs';
import { RowsField } from './RowsField';
import { concerns, type FormTab } from './tabs';

/** With more, the tabs stand at the side. */
export const MANY_TABS = 6;

const FOCUSABLE =
  ':is(input, textarea, [role=spinbutton], .ace_scroller):not(:disabled, [aria-hidden=true], [tabindex="-1"])';

interface Props {
  tabs: FormTab[];
  creating: boolean;
  /** The paths that the last Save found fault with. A new array moves the focus. */
  faulty: string[];
}

export function FormBody({ tabs: all, creating, faulty }: Props) {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const wide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  // Typing leaves this list equal, so it does not draw the form again.
  const hidden = useWatch({
    compute: (values: Values) =>
      all.flatMap(({ fields }) =>
        fields.filter((field) => !isShown(field, values)).map(({ path }) => path),
      ),
  });
  const tabs = all
    .map((tab) => ({ ...tab, fields: tab.fields.filter(({ path }) => !hidden.includes(path)) }))
    .filter(({ fields }) => fields.length > 0);

  const [chosen, setChosen] = useState('');
  const [followed, setFollowed] = useState(faulty);
  const firstFaulty = tabs
    .flatMap(({ fields }) => fields)
    .find((field) => faulty.some((path) => concerns(field, path)));
  if (followed !== faulty) {
    setFollowed(faulty);
    if (firstFaulty) setChosen(firstFaulty.tab ?? '');
  }
  useEffect(() => {
    const wanted = faulty.map((path) => `[data-field="${CSS.escape(path)}"] ${FOCUSABLE}`).join();
    panel.current?.querySelector<HTMLElement>(wanted || FOCUSABLE)?.focus();
  }, [faulty]);

  const active = tabs.find(({ name }) => name === chosen) ?? tabs[0];
  const hasTabs = tabs.length > 1;
  const vertical = hasTabs && wide && all.length > MANY_TABS;
  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: vertical ? 'row' : 'column',
        flexGrow: 1,
        minHeight: 0,
        borderTop: hasTabs && !vertical ? 0 : 1,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      {hasTabs && (
        <FormTabs
          id={id}
          tabs={tabs}
          active={active?.name ?? ''}
          vertical={vertical}
          onChoose={setChosen}
        />
      )}
      <DialogContent
        ref={panel}
        {...(hasTabs && { id, role: 'tabpanel', 'aria-labelledby': `${id}-active` })}
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
          alignContent: 'start',
          gap: '16px 20px',
          '& .MuiFormHelperText-root': { lineHeight: 1.35 },
          // A hint belongs to the field above it, so it keeps away from the next one's label.
          '& [data-hinted]': { pb: 0.75 },
          pt: 3,
          pb: 1,
        }}
      >
        {active?.fields.map((field) =>
          field.kind === 'rows' ? (
            <RowsField key={field.path} field={field} creating={creating} />
          ) : (
            <FormField key={field.path} field={field} name={field.path} creating={creating} />
          ),
        )}
      </DialogContent>
    </Box>
  );
}
