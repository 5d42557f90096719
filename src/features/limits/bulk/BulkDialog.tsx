import { Box, Checkbox, FormControlLabel, FormHelperText } from '@mui/material';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useDialog } from '../../../crud/useDialog';
import { useDiscardGuard } from '../../../ui/useDiscardGuard';
import { WorkDialog } from '../../../ui/WorkDialog';

/** The source's inputs beside the targets'. */
export function Panes(panes: { from: ReactNode; to: ReactNode }) {
  const translate = useTranslate();
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, columnGap: 4, rowGap: 2 }}>
      {(['from', 'to'] as const).map((side) => (
        <Box
          key={side}
          component="fieldset"
          sx={{
            display: 'flex',
            flexDirection: 'column',
            gap: 2,
            minWidth: 0,
            m: 0,
            p: 0,
            border: 0,
          }}
        >
          <Box component="legend" sx={{ p: 0, mb: 1.5, typography: 'h3' }}>
            {translate(`limitsBulk.${side}`)}
          </Box>
          {panes[side]}
        </Box>
      ))}
    </Box>
  );
}

interface TickProps {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A checkbox with a line that says what it does. */
export function Tick({ label, hint, checked, onChange }: TickProps) {
  const hintId = useId();
  return (
    <div>
      <FormControlLabel
        label={label}
        control={
          <Checkbox
            checked={checked}
            slotProps={{ input: { 'aria-describedby': hintId } }}
            onChange={(_, next) => onChange(next)}
          />
        }
      />
      <FormHelperText id={hintId} sx={{ m: 0, mt: -0.75, ml: 3.375 }}>
        {hint}
      </FormHelperText>
    </div>
  );
}

interface Props extends Omit<ComponentProps<typeof WorkDialog>, 'closeLabel' | 'onClose'> {
  /** Choices have been made that closing would lose. */
  dirty: boolean;
  closeLabel?: string;
  preview: ReactNode;
}

/** The form of a bulk change, as the page's dialog. */
export function BulkDialog({ dirty, closeLabel, preview, ...frame }: Props) {
  const translate = useTranslate();
  const { close, question } = useDiscardGuard(() => dirty, useDialog().close);
  return (
    <>
      <WorkDialog
        {...frame}
        covered={Boolean(preview)}
        closeLabel={closeLabel ?? translate('ui.cancel')}
        onClose={close}
      />
      {preview}
      {question}
    </>
  );
}
