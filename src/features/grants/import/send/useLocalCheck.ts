import { useLayoutEffect, useState } from 'react';
import { useCapability } from '../../../../api/capabilities';
import { isOut, READY } from '../rows';
import type { Survey } from '../survey';
import type { RowStore } from '../useRows';
import { useTexts } from '../useTexts';

/**
 * An existing back end has no dry run and no memory of repeats. So what went out is remembered
 * here, in case the corrected file is chosen next. Call `remember` before the rows are replaced.
 */
export function useLocalCheck(store: RowStore, survey: Survey) {
  const isBundled = useCapability('grants');
  const message = useTexts()('sentBefore');
  const [sent] = useState(() => new Set<string | undefined>());

  useLayoutEffect(() => {
    if (isBundled || survey.count('checking') === 0) return;
    store.judge(
      ({ verdict, grant }) =>
        verdict.status === 'checking' &&
        (sent.has(grant?.identity) ? { status: 'repeat', message } : READY),
    );
  }, [store, survey, isBundled, sent, message]);

  return function remember() {
    for (const { verdict, grant } of store.get()) if (isOut(verdict)) sent.add(grant?.identity);
  };
}
