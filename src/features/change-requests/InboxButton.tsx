import Inbox from '@mui/icons-material/InboxOutlined';
import { useEffect } from 'react';
import { useTranslate } from 'react-admin';
import { REQUESTS, REQUESTS_PAGE, RULES } from '../../../core/approvals';
import { requestSummary } from '../../api/requests';
import { useRead } from '../../api/useRead';
import { CountLink } from '../../app/layout/CountLink';

const POLL_MS = 5000;

/** It stays away until there is a rule or a request. */
export function InboxButton() {
  const translate = useTranslate();
  const { lastData: summary } = useRead('getRequestSummary', undefined, {
    everyMs: POLL_MS,
    withLists: true,
    on: [REQUESTS, RULES],
  });
  useEffect(() => requestSummary.set(summary), [summary]);
  useEffect(() => () => requestSummary.set(undefined), []);
  if (!summary?.isInUse) return null;
  const { inbox: count, overrides } = summary;
  return (
    <CountLink
      label={translate(count > 0 ? 'requests.forYou' : 'requests.title', { count })}
      to={REQUESTS_PAGE}
      count={count}
      tone={overrides > 0 ? 'danger' : 'warning'}
    >
      <Inbox />
    </CountLink>
  );
}
