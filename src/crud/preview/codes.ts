import { useTranslate } from 'react-admin';
import { EVERY_PAGE, partsOf } from '../../../core/access';
import { plain } from '../../../core/faults/fault';
import { asText } from '../../../core/values';
import { catalog } from '../../../resources/catalog';
import { inOwnWords } from '../../i18n/language';
import { useRecordNames } from '../useRecordNames';
import type { Item } from './lines';

export type Wording = (code: string) => string;

/** By field: what puts its stored codes and ids into words, where no declaration does. */
export function useCodeWords({ before, after }: Item, isRecord: boolean) {
  const translate = useTranslate();
  const { chargedTo, tableId, reference } = isRecord ? {} : { ...before, ...after };
  const campaignName = useRecordNames('campaigns', chargedTo ? [chargedTo] : []);
  // The Table ID of a grant, which has a reference, is a provider's game.
  const tableName = useRecordNames('tables', tableId && !reference ? [tableId] : []);

  function rights(right: string) {
    const { page, verb } = partsOf(right);
    if (!verb) return right;
    const label = catalog.pages.find(({ path }) => path === page)?.label ?? page;
    const name = inOwnWords(page === EVERY_PAGE ? 'All pages' : label);
    return `${name}: ${translate(`roles.verbs.${verb}`, { _: verb })}`;
  }
  const asLabel: Wording = (code) => inOwnWords(code);
  const ofDetails: Record<string, Wording> = {
    chargedTo: (id) => campaignName(id) ?? id,
    tableId: (id) => [id, tableName(id)].filter(Boolean).join(' · '),
    kinds: (kind) => translate(`flags.kinds.${kind}`, { _: kind }),
    outcome: (outcome) => translate(`flags.outcomes.${outcome}`, { _: outcome }),
    delivery: (state) => translate(`grantLedger.delivery.${state}`, { _: state }),
    secondFactor: asLabel,
    cause: asLabel,
    cancel: asLabel,
    type: asLabel,
  };
  return new Map(Object.entries<Wording>({ rights, ...(!isRecord && ofDetails) }));
}

/** The reasons that the server gives by itself. They are stored, and hashed, in English. */
const OWN_REASONS = [
  'Rates of %{value} from the feed',
  'Pulled from %{value}',
  'First single sign-on',
  'Entry %{value} was carried out after all',
];

export function reasonInOwnWords(reason: unknown): string {
  const text = asText(reason);
  for (const template of OWN_REASONS) {
    const [found, value = ''] =
      new RegExp(`^${template.replace('%{value}', '(\\S+)')}$`).exec(text) ?? [];
    if (found) return inOwnWords(plain(template, { value }));
  }
  return text;
}
