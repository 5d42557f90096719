import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { TextInput } from '../../../../core/fields/text/view';
import { asText, isKey, type Problems } from '../../../../core/values';
import { limitTypeName } from '../../../../domain/limits/limit';
import { OptionSelect } from '../../../crud/inputs/OptionSelect';
import type { Option } from '../../../crud/useOptions';
import { inOwnWords } from '../../../i18n/language';
import { cardGrid } from '../../../ui/layout';
import {
  asNumber,
  gameTypeOf,
  tablesOfType,
  useCurrencies,
  useGameTypes,
  useLimitTypes,
  useOperators,
  useTables,
  useTemplates,
} from '../options';
import type { Choices, LimitForm } from './useLimitForm';

/** As in the list. A chosen option would otherwise show only its name. */
const withId = ({ value, label }: Option): Option => ({ value, label: `${value} ${label}` });

interface Props {
  form: LimitForm;
  errors: Problems;
  editing: boolean;
}

export const CHOICE_GRID = {
  ...cardGrid(230),
  gap: '8px 20px',
  '& .MuiFormHelperText-root': { lineHeight: 1.35 },
};

export function ChoiceInputs({ form: { choices, choose, fromTemplate }, errors, editing }: Props) {
  const translate = useTranslate();
  const [operators, gameTypes, tables] = [useOperators(), useGameTypes(), useTables()];
  const [currencies, templates] = [useCurrencies(), useTemplates()];
  const { limitType } = choices;
  const usualTypes = useLimitTypes().options;
  const limitTypes = usualTypes.some(({ value }) => Number(value) === limitType)
    ? usualTypes
    : [...usualTypes, { value: limitType, label: limitTypeName(limitType) }];

  const input = (name: keyof Choices) => ({
    label: translate(`limitFields.${name}`),
    value: choices[name],
    error: inOwnWords(errors[name]),
    hint: ' ',
    onChange: (value: unknown) => choose({ [name]: asNumber(value) }),
  });
  const fixed = { required: true, disabled: editing };
  function chooseGameType(value: unknown) {
    const type = asNumber(value);
    const fits = (gameTypeOf(tables.options, choices.tableId) ?? type) === type;
    choose(fits ? { type } : { type, tableId: undefined });
  }

  return (
    <Box sx={CHOICE_GRID}>
      <OptionSelect {...input('partnerId')} {...operators} {...fixed} />
      <OptionSelect
        {...input('templateId')}
        {...templates}
        onChange={(value) => choose({ templateId: isKey(value) ? value : undefined })}
      />
      {!fromTemplate && (
        <>
          <OptionSelect
            {...input('type')}
            {...gameTypes}
            {...fixed}
            clearable
            onChange={chooseGameType}
          />
          <OptionSelect
            {...input('tableId')}
            {...tables}
            {...fixed}
            options={tablesOfType(tables.options, editing ? undefined : choices.type).map(withId)}
          />
          <OptionSelect
            {...input('currency')}
            {...currencies}
            {...fixed}
            onChange={(value) => choose({ currency: asText(value) || undefined })}
          />
          <OptionSelect {...input('limitType')} options={limitTypes} required />
          <TextInput
            {...input('limitName')}
            onChange={(name) => choose({ limitName: asText(name) })}
          />
        </>
      )}
    </Box>
  );
}
