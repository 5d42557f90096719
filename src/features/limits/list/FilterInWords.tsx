import { Alert } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asList, isBlank, type Values } from '../../../../core/values';
import { optionFor, type Option } from '../../../crud/useOptions';
import { useGameTypes, useLimitTypes, useOperators, useTables, useTemplates } from '../options';
import { partnersOf } from './useOperatorFilter';

const NAMES_SHOWN = 10;

/** Says which limits a list filter matches, and above all when that is every operator's. */
export function FilterInWords({ filter }: { filter: Values }) {
  const translate = useTranslate();
  const operators = useOperators().options;
  const optionsByName: Record<string, Option[]> = {
    partnerGroupId: partnersOf(operators),
    partnerId: operators,
    type: useGameTypes().options,
    tableId: useTables().options,
    currency: [],
    limitType: useLimitTypes().options,
    templateId: useTemplates().options,
  };

  function chosen(name: string, options: Option[]) {
    const labels = asList(filter[name]).map((value) => optionFor(options, value).label);
    if (name === 'partnerId' && labels.length === 0) {
      const all = isBlank(filter.partnerGroupId) ? 'everyOperator' : 'partnersOperators';
      return translate(`limitsList.${all}`);
    }
    const count = labels.length - NAMES_SHOWN;
    const more = count > 0 ? ` ${translate('limitsPreview.andMore', { count })}` : '';
    return labels.slice(0, NAMES_SHOWN).join(', ') + more;
  }

  return (
    <Alert severity="warning">
      {translate('limitsList.matching')}
      {Object.entries(optionsByName).map(([name, options]) => {
        const text = chosen(name, options);
        const label = translate(`limitFields.${name === 'tableId' ? 'table' : name}`);
        return (
          text && (
            <div key={name}>
              {label}: <b>{text}</b>
            </div>
          )
        );
      })}
    </Alert>
  );
}
