import { useEffect, useLayoutEffect, useState } from 'react';
import type { ImportKind } from '../../../../../domain/grants/columns';
import { useCapability } from '../../../../api/capabilities';
import { messageOf } from '../../../../api/messageOf';
import { CHECKING, READY } from '../rows';
import type { Survey } from '../survey';
import type { RowStore } from '../useRows';
import { useTexts } from '../useTexts';
import { dryRun } from './bundled';
import type { EarlierFiles } from './useEarlierFiles';

const ROWS_A_CALL = 5000;

/** Checks each row that is new or changed, and only those. An existing back end has no dry run. */
export function useCheck(
  kind: ImportKind,
  store: RowStore,
  survey: Survey,
  { judge, sent }: EarlierFiles,
) {
  const isBundled = useCapability('grants');
  const [failed, setFailed] = useState<{ survey: Survey; cause: string }>();
  const failure = failed?.survey === survey ? failed.cause : undefined;
  const message = useTexts()('sentBefore');

  useLayoutEffect(() => {
    if (isBundled || survey.count('checking') === 0) return;
    judge(
      ({ verdict, grant }) =>
        verdict.status === 'checking' &&
        (grant && sent?.has(grant.identity) ? { status: 'repeat', message } : READY),
    );
  }, [judge, survey, isBundled, sent, message]);

  useEffect(() => {
    if (!isBundled || failure || survey.count('checking') === 0) return undefined;
    const rows = new Set(survey.rowsThatAre('checking').slice(0, ROWS_A_CALL));
    const call = new AbortController();
    dryRun(kind, [...rows], call.signal).then(
      (verdicts) => judge((row) => rows.has(row) && (verdicts.get(row.line) ?? READY)),
      (error: unknown) => call.signal.aborted || setFailed({ survey, cause: messageOf(error) }),
    );
    return () => call.abort();
  }, [kind, judge, survey, isBundled, failure]);

  /** For after a failed check, or once a missing currency, game or setting has been added. */
  function again() {
    setFailed(undefined);
    store.judge(({ grant, verdict }) => grant && verdict.status === 'rejected' && CHECKING);
  }
  return { failure, again };
}
