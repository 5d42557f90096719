import { Alert, Box, Button } from '@mui/material';
import { useTranslate } from 'react-admin';
import { fullLabel, type Target } from '../../../core/sheets/headings';
import { useCount } from '../../ui/format';
import { cardGrid } from '../../ui/layout';
import { useEntity, useLabels } from '../entity';
import { OptionSelect } from '../inputs/OptionSelect';
import { settableFields } from './importForm';

/** Stands for "leave it out" in a select. No field has such a name. */
export const LEFT_OUT = '-';

interface Props {
  /** By heading, what was recognized. */
  matched: Map<string, Target | undefined>;
  /** By heading, what the user chose. */
  chosen: Map<string, string>;
  onChange: (chosen: Map<string, string>) => void;
}

/** Asks what each unknown column is. The recognized ones can be changed too. */
export function ColumnMapping({ matched, chosen, onChange }: Props) {
  const [translate, counted, labels] = [useTranslate(), useCount(), useLabels()];
  const { resource } = useEntity();
  const options = [
    { value: LEFT_OUT, label: translate('importer.leaveOut') },
    ...settableFields(resource).map((field) => ({
      value: field.path,
      label: fullLabel(resource, field, labels),
      hint: field.path,
    })),
  ];
  const headings = [...matched.keys()];
  const unknown = headings.filter((heading) => !matched.get(heading));
  const known = headings.filter((heading) => matched.get(heading));
  const open = unknown.filter((heading) => !chosen.has(heading));
  const choose = (some: string[], name: string) =>
    onChange(new Map([...chosen, ...some.map((heading) => [heading, name] as const)]));

  function selectOf(heading: string) {
    const target = matched.get(heading);
    const usual = target && ((target.field ?? target.standsFor)?.path ?? LEFT_OUT);
    return (
      <OptionSelect
        key={heading}
        label={heading}
        options={options}
        clearable={false}
        value={chosen.get(heading) ?? usual ?? null}
        onChange={(name) => typeof name === 'string' && choose([heading], name)}
      />
    );
  }

  return (
    <>
      {unknown[0] && (
        <>
          <Alert severity={open[0] ? 'warning' : 'success'}>
            {translate(open[0] ? 'importer.unknown' : 'importer.settled')}
          </Alert>
          <Box sx={cardGrid(220)}>{unknown.map(selectOf)}</Box>
          {open.length > 1 && (
            <Button sx={{ alignSelf: 'start' }} onClick={() => choose(open, LEFT_OUT)}>
              {translate('importer.leaveOutRest')}
            </Button>
          )}
        </>
      )}
      {known[0] && (
        <details>
          <Box component="summary" sx={{ cursor: 'pointer', typography: 'body2' }}>
            {counted('importer.known', known.length)}
          </Box>
          <Box sx={{ ...cardGrid(220), pt: 2 }}>{known.map(selectOf)}</Box>
        </details>
      )}
    </>
  );
}
