import ErrorIcon from '@mui/icons-material/Error';
import { DialogContent, Stack, Tab, Tabs, useMediaQuery } from '@mui/material';
import { useEffect, useId, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { get, useFormState, useWatch } from 'react-hook-form';
import { isShown, type Field } from '../../../core/fields';
import type { Values } from '../../../core/values';
import { twoColumns, UNDERLINED } from '../../ui/layout';
import { useReadOnly } from '../../ui/readOnly';
import { useLabels } from '../entity';
import { FormField, RowsField } from './FormField';

interface FormTab {
  /** Empty for the first tab, which holds the fields that name none. */
  name: string;
  fields: Field[];
}

/** The fields with an input each. A section gives way to its own fields. */
export const inputsOf = (fields: readonly Field[]): Field[] =>
  fields.flatMap((field) =>
    field.kind === 'section'
      ? inputsOf(field.children).map((child) => ({
          ...child,
          shownWhen: { ...field.shownWhen, ...child.shownWhen },
        }))
      : field,
  );

/** Tabs come in the given order, then in that of their first fields. */
export function tabsOf(inputs: readonly Field[], order: readonly string[]): FormTab[] {
  const names = new Set(['', ...order, ...inputs.map(({ tab = '' }) => tab)]);
  return [...names]
    .map((name) => ({ name, fields: inputs.filter(({ tab = '' }) => tab === name) }))
    .filter(({ fields }) => fields.length > 0);
}

/** Whether a problem's path points at this field, or inside it. */
const concerns = (field: Field, path: string) => `${path}.`.startsWith(`${field.path}.`);

interface FormTabsProps {
  /** The panel's id. */
  id: string;
  tabs: FormTab[];
  active?: string;
  vertical: boolean;
  onChoose: (name: string) => void;
}

const AT_THE_SIDE = {
  width: 190,
  flexShrink: 0,
  borderRight: 1,
  borderColor: 'divider',
  '& .MuiTab-root': {
    minHeight: 34,
    py: 0.5,
    px: 3,
    justifyContent: 'space-between',
    flexDirection: 'row',
  },
};

function FormTabs({ id, tabs, active, vertical, onChoose }: FormTabsProps) {
  const translate = useTranslate();
  const { own } = useLabels();
  const { errors } = useFormState();
  const flag = (
    <ErrorIcon color="error" titleAccess={translate('crud.tabHasErrors')} sx={{ fontSize: 16 }} />
  );
  return (
    <Tabs
      value={active}
      onChange={(_, name: string) => onChoose(name)}
      orientation={vertical ? 'vertical' : 'horizontal'}
      variant="scrollable"
      scrollButtons={vertical ? false : 'auto'}
      // Otherwise nothing may show that there are more.
      allowScrollButtonsMobile={tabs.length > 4}
      sx={vertical ? AT_THE_SIDE : { px: 1.25, flexShrink: 0, ...UNDERLINED }}
    >
      {tabs.map(({ name, fields }) => (
        <Tab
          key={name}
          value={name}
          id={name === active ? `${id}-active` : undefined}
          aria-controls={id}
          label={name ? own(`tabs.${name}`, name) : translate('crud.detailsTab')}
          iconPosition="end"
          icon={fields.some(({ path }) => get(errors, path)) ? flag : undefined}
          sx={{ minHeight: 42 }}
        />
      ))}
    </Tabs>
  );
}

/** With more, the tabs stand at the side. */
export const MANY_TABS = 6;

export const FOCUSABLE =
  ':is(input, textarea, [role=spinbutton], .ace_scroller):not(:disabled, [aria-hidden=true], [tabindex="-1"])';

interface Props {
  tabs: FormTab[];
  creating: boolean;
  /** The paths that the last Save found fault with. A new array moves the focus. */
  faulty: string[];
  /** The tab to start on. */
  first?: string;
}

export function FormBody({ tabs: all, creating, faulty, first = '' }: Props) {
  const id = useId();
  const readOnly = useReadOnly();
  const panel = useRef<HTMLDivElement>(null);
  const wide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  // Typing leaves this list equal, so it does not draw the form again.
  const hidden = useWatch({
    compute: (values: Values) =>
      all
        .flatMap(({ fields }) => fields)
        .flatMap((field) => (isShown(field, values) ? [] : field.path)),
  });
  const tabs = all
    .map((tab) => ({ ...tab, fields: tab.fields.filter(({ path }) => !hidden.includes(path)) }))
    .filter(({ fields }) => fields.length > 0);

  const [chosen, setChosen] = useState(first);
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
    <Stack
      direction={vertical ? 'row' : 'column'}
      sx={{ flexGrow: 1, minHeight: 0, borderTop: hasTabs && !vertical ? 0 : 1, ...UNDERLINED }}
    >
      {hasTabs && (
        <FormTabs
          id={id}
          tabs={tabs}
          active={active?.name}
          vertical={vertical}
          onChoose={setChosen}
        />
      )}
      <DialogContent
        ref={panel}
        // With no input to take the focus, keys could not scroll it.
        tabIndex={readOnly ? 0 : undefined}
        {...(hasTabs && { id, role: 'tabpanel', 'aria-labelledby': `${id}-active` })}
        sx={{
          display: 'grid',
          gridTemplateColumns: twoColumns('sm'),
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
    </Stack>
  );
}
