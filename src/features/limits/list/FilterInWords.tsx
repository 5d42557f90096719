import { Alert } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asList, isBlank, type Values } from '../../../../core/values';
import { optionFor, type Option } from '../../../crud/useOptions';
import {
  useGameTypes,
  useLimitTypes,
  useOperators,
  usePartners,
  useTables,
  useTemplates,
} from '../options';
import { AMOUNT_FILTERS, partnersOf } from './LimitFilters';

const NAMES_SHOWN = 10;

/** Says which limits a list filter matches, and above all when that is every operator's. */
export function FilterInWords({ filter, doing }: { filter: Values; doing: 'removes' | 'changes' }) {
  const translate = useTranslate();
  const operators = useOperators(asList(filter.partnerId).slice(0, NAMES_SHOWN)).options;
  const optionsByName: Record<string, Option[]> = {
    partnerGroupId: partnersOf(operators, usePartners(filter.partnerGroupId).options),
    partnerId: operators,
    type: useGameTypes().options,
    tableId: useTables(filter.tableId).options,
    currency: [],
    limitType: useLimitTypes().options,
    templateId: useTemplates(filter.templateId).options,
    ...Object.fromEntries(AMOUNT_FILTERS.map((name) => [name, []])),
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
    <Alert severity={doing === 'removes' ? 'warning' : 'info'}>
      {translate(`limitsList.${doing}`)}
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
