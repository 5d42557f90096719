import { useEffect, useState } from 'react';
import type { ImportKind } from '../../../../../core/grants/columns';
import { messageOf } from '../../../../../core/values';
import { useCapability } from '../../../../api/capabilities';
import { CHECKING, READY } from '../rows';
import type { Survey } from '../survey';
import type { RowStore } from '../useRows';
import { dryRun } from './bundled';

const ROWS_A_CALL = 5000;

/** Has the bundled server try each row that is new or changed, and only those. */
export function useCheck(kind: ImportKind, store: RowStore, survey: Survey) {
  const isBundled = useCapability('grants');
  const [failed, setFailed] = useState<{ survey: Survey; cause: string }>();
  const failure = failed?.survey === survey ? failed.cause : undefined;

  useEffect(() => {
    if (!isBundled || failure || survey.count('checking') === 0) return undefined;
    const rows = new Set(survey.rowsThatAre('checking').slice(0, ROWS_A_CALL));
    const call = new AbortController();
    dryRun(kind, [...rows], call.signal).then(
      (verdicts) => store.judge((row) => rows.has(row) && (verdicts.get(row.line) ?? READY)),
      (error: unknown) => call.signal.aborted || setFailed({ survey, cause: messageOf(error) }),
    );
    return () => call.abort();
  }, [kind, store, survey, isBundled, failure]);

  /** For after a failed check, or once a missing currency, game or setting has been added. */
  function again() {
    setFailed(undefined);
    store.judge(({ grant, verdict }) => grant && verdict.status === 'rejected' && CHECKING);
  }
  return { failure, again };
}
