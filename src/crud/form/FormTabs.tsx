import ErrorIcon from '@mui/icons-material/Error';
import { Tab, Tabs } from '@mui/material';
import { useTranslate } from 'react-admin';
import { get, useFormState } from 'react-hook-form';
import { useLabels } from '../useLabels';
import type { FormTab } from './tabs';

interface Props {
  /** The panel's id. */
  id: string;
  tabs: FormTab[];
  active: string;
  vertical: boolean;
  onChoose: (name: string) => void;
}

const AT_THE_SIDE = {
  width: 190,
  flexShrink: 0,
  borderRight: 1,
  '& .MuiTab-root': {
    minHeight: 34,
    py: 0.5,
    px: 3,
    justifyContent: 'space-between',
    flexDirection: 'row',
  },
};

export function FormTabs({ id, tabs, active, vertical, onChoose }: Props) {
  const translate = useTranslate();
  const { own } = useLabels();
  const { errors } = useFormState();
  return (
    <Tabs
      value={active}
      onChange={(_, name: string) => onChoose(name)}
      orientation={vertical ? 'vertical' : 'horizontal'}
      variant="scrollable"
      scrollButtons={vertical ? false : 'auto'}
      // Otherwise nothing may show that there are more.
      allowScrollButtonsMobile={tabs.length > 4}
      sx={[
        vertical ? AT_THE_SIDE : { px: 1.25, flexShrink: 0, borderBottom: 1 },
        { borderColor: 'divider' },
      ]}
    >
      {tabs.map(({ name, fields }) => {
        const flagged = fields.some(({ path }) => get(errors, path));
        return (
          <Tab
            key={name}
            value={name}
            id={name === active ? `${id}-active` : undefined}
            aria-controls={id}
            label={name ? own(`tabs.${name}`, name) : translate('crud.detailsTab')}
            iconPosition="end"
            icon={
              flagged ? (
                <ErrorIcon
                  color="error"
                  titleAccess={translate('crud.tabHasErrors')}
                  sx={{ fontSize: 16 }}
                />
              ) : undefined
            }
            sx={{ minHeight: 42 }}
          />
        );
      })}
    </Tabs>
  );
}
