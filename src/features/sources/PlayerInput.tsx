import { Box } from '@mui/material';
import { useMemo } from 'react';
import { useTranslate } from 'react-admin';
import { withPreset } from '../../../core/activeMod';
import type { InputProps } from '../../crud/inputs/InputProps';
import JsonInput from '../../crud/inputs/JsonInput';
import { OptionSelect } from '../../crud/inputs/OptionSelect';
import { useJsonField } from '../../crud/inputs/useJsonField';

const NONE = 'N/A';

const INTERFACES = [
  'baccarat-casino',
  'baccarat-studio',
  'roulette-casino',
  'roulette-studio',
  'roulette-vip',
  'black-jack',
  'endless-black-jack',
];

/** The player JSON, with a select for its `croupierInterface`. */
export default function PlayerInput(props: InputProps) {
  const translate = useTranslate();
  const { settings, replace } = useJsonField(props.field.path);
  const options = useMemo(
    () => [
      { value: NONE, label: translate('sources.noInterface') },
      ...INTERFACES.map((value) => ({ value, label: value })),
    ],
    [translate],
  );
  return (
    <>
      <Box sx={{ width: { sm: 'calc(50% - 10px)' }, mt: 1, mb: 2 }}>
        <OptionSelect
          field={props.field}
          label={translate('sources.croupierInterface')}
          options={options}
          disabled={!settings}
          value={settings?.croupierInterface ?? NONE}
          onChange={(chosen) =>
            settings &&
            replace(
              withPreset(
                settings,
                { croupierInterface: chosen },
                chosen !== null && chosen !== NONE,
              ),
            )
          }
        />
      </Box>
      <JsonInput {...props} />
    </>
  );
}
