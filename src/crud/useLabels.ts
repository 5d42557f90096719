import { useMemo } from 'react';
import { useTranslate } from 'react-admin';
import { faultOf, type Flaw } from '../../core/faults/validation';
import type { Field } from '../../core/fields';
import type { Values } from '../../core/values';
import { inOwnWords } from '../i18n/language';
import { useEntity } from './entity';

/** The declaration's words, in the user's language where there is a translation. */
export function useLabels() {
  const translate = useTranslate();
  const { resource, catalog } = useEntity();
  return useMemo(() => {
    const own = (key: string, declared: string, values?: Values) =>
      translate(`resources.${resource.name}.${key}`, { ...values, _: declared });
    const field = ({ path, label }: Field) => own(`fields.${path}`, label);
    const phrase = (flaw: Flaw) => inOwnWords(faultOf(flaw, flaw.field && field(flaw.field)));
    const pages = () =>
      catalog.pages.map(({ path, label }) => ({
        value: path,
        label: translate(`pages.${path.slice(1)}`, { _: label }),
      }));
    return { own, field, phrase, pages, noun: own('noun', resource.noun) };
  }, [translate, resource, catalog]);
}
