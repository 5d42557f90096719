import { useTranslate } from 'react-admin';

interface Select {
  options: readonly unknown[];
  maxShown?: number;
  hint?: string;
}

/** A select that lists only some of its options says so, in place of its own hint. */
export function useSelectHint({ options, maxShown = Infinity, hint }: Select) {
  const translate = useTranslate();
  const count = options.length;
  return count > maxShown ? translate('crud.manyOptions', { count }) : hint;
}
