import Swap from '@mui/icons-material/SwapHoriz';
import { Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import type { Sides } from '../../../../../domain/limits/wire';
import { useCan } from '../../../../api/authProvider';
import { OptionSelect } from '../../../../crud/inputs/OptionSelect';
import { optionFor } from '../../../../crud/useOptions';
import { IconAction } from '../../../../ui/IconAction';
import { Inline } from '../../../../ui/layout';
import { asNumber, useOperators, useTemplates } from '../../options';

const SELECT = { flex: '1 1 220px' };

/** The three selects, and the names of the two sides. */
export function useSides(sides: Partial<Sides>, choose: (sides: Partial<Sides>) => void) {
  const translate = useTranslate();
  const { operator, fromOperator, templateId } = sides;
  const operators = useOperators([operator, fromOperator]);
  const templates = useTemplates(templateId);
  const seesTemplates = useCan('show', 'limits-templates');
  const without = (id?: number) => operators.options.filter(({ value }) => value !== id);
  const other = templateId
    ? optionFor(templates.options, templateId)
    : optionFor(operators.options, fromOperator);
  const selects = (
    <Inline sx={{ gap: 1.5 }}>
      <Box sx={SELECT}>
        <OptionSelect
          {...operators}
          required
          options={without(fromOperator)}
          label={translate('limitFields.partnerId')}
          value={operator}
          onChange={(id) => choose({ ...sides, operator: asNumber(id) })}
        />
      </Box>
      <IconAction
        label={translate('limitsCompare.swap')}
        icon={Swap}
        disabled={!operator || !fromOperator}
        onClick={() => choose({ operator: fromOperator, fromOperator: operator })}
      />
      <Box sx={SELECT}>
        <OptionSelect
          {...operators}
          options={without(operator)}
          label={translate('limitsCompare.withOperator')}
          value={fromOperator}
          onChange={(id) => choose({ operator, fromOperator: asNumber(id) })}
        />
      </Box>
      {seesTemplates && (
        <Box sx={SELECT}>
          <OptionSelect
            {...templates}
            label={translate('limitsCompare.withTemplate')}
            value={templateId}
            onChange={(id) => choose({ operator, templateId: asNumber(id) })}
          />
        </Box>
      )}
    </Inline>
  );
  return {
    selects,
    names: { own: optionFor(operators.options, operator).label, other: other.label },
  };
}
