// First: it sets up the global that the mode and the themes add themselves to.
import AceEditor from 'react-ace';
import { config } from 'ace-builds';
import 'ace-builds/src-noconflict/mode-json';
import 'ace-builds/src-noconflict/theme-cloud_editor';
import 'ace-builds/src-noconflict/theme-cloud_editor_dark';
import { Box, FormControl, FormHelperText, FormLabel, useTheme } from '@mui/material';
import { useInsertionEffect, useMemo } from 'react';
import { useTranslate } from 'react-admin';
import { readInput } from '../../input';
import { asText } from '../../values';
import { useLabels } from '../../../src/crud/entity';
import type { InputProps } from '../../../src/crud/inputs/InputProps';

// Ace's own checker is a worker, which the CSP forbids, and it accepts numbers that Save refuses.
config.setDefaultValue('session', 'useWorker', false);

/** What Ace says by itself, by its own keys. It fills in `$0` and `$1`. */
const MESSAGES = {
  'editor.scroller.aria-roledescription': 'role',
  'editor.scroller.aria-label': 'content',
  'editor.gutter.aria-roledescription': 'gutterRole',
  'editor.gutter.aria-label': 'gutter',
  'editor.tooltip.disable-editing': 'readOnly',
  'text-input.aria-roledescription': 'role',
  'text-input.aria-label': 'cursor',
  'gutter.code-folding.range.aria-label': 'rows',
  'gutter.code-folding.closed.aria-label': 'rows',
  'gutter.code-folding.open.aria-label': 'row',
  'gutter.code-folding.closed.title': 'unfold',
  'gutter.code-folding.open.title': 'fold',
};

/** A code editor that flags bad JSON as it is typed, by the reader that Save uses. */
export default function JsonInput(props: InputProps & { minLines?: number }) {
  const { field, label, hint, required, disabled, minLines = 6, onChange } = props;
  const { phrase } = useLabels();
  const translate = useTranslate();
  // Before the editor is made, which is when it takes its labels.
  useInsertionEffect(() => {
    const worded = Object.entries(MESSAGES).map(([key, name]) => [
      key,
      translate(`jsonEditor.${name}`),
    ]);
    config.setMessages(Object.fromEntries(worded));
  }, [translate]);
  const dark = useTheme().palette.mode === 'dark';
  const text = asText(props.value);
  const [fault] = useMemo(
    () => readInput([field], { [field.name]: text }, 'text').faults,
    [field, text],
  );
  // Nobody is told off for an empty editor before the first Save.
  const error = props.error ?? (fault && fault.code !== 'required' ? phrase(fault) : undefined);

  return (
    <FormControl fullWidth error={error !== undefined} required={required} disabled={disabled}>
      <FormLabel component="span" sx={{ fontSize: 12, mb: 0.5, ml: 0.25 }}>
        {label}
      </FormLabel>
      <Box
        sx={{
          border: 1,
          borderColor: error ? 'error.main' : 'text.disabled',
          borderRadius: 1,
          overflow: 'hidden',
          opacity: disabled ? 0.7 : 1,
          '&:focus-within': { borderColor: error ? 'error.main' : 'primary.main' },
        }}
      >
        <AceEditor
          name={`json-${field.path}`}
          mode="json"
          theme={dark ? 'cloud_editor_dark' : 'cloud_editor'}
          value={text}
          onChange={(typed) => onChange(typed)}
          readOnly={disabled}
          width="100%"
          minLines={minLines}
          maxLines={Math.max(minLines, 24)}
          fontSize={13}
          tabSize={2}
          showPrintMargin={false}
          highlightActiveLine={false}
          wrapEnabled
          scrollMargin={[6, 6, 0, 0]}
          setOptions={{ enableKeyboardAccessibility: true, textInputAriaLabel: label }}
        />
      </Box>
      <FormHelperText>
        {error ?? hint}
        {fault?.code === 'json' && (
          <Box component="span" sx={{ display: 'block', color: 'text.secondary' }}>
            {asText(fault.limit)}
          </Box>
        )}
      </FormHelperText>
    </FormControl>
  );
}
