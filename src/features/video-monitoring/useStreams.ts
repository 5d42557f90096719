import { useTranslate } from 'react-admin';
import { STREAM_QUALITIES } from '../../../domain/live/wire';
import { asText, isKey, isObject, type Values } from '../../../core/values';
import { request } from '../../api/http';
import { usePoll } from '../../api/usePoll';

const LIST_POLL_MS = 30_000;

export interface Feed {
  id: string;
  tableId: string;
  name: string;
  closed: boolean;
  /** Its name on the streaming host. */
  stream?: string;
}

function feedOf({ id, _id, tableId, name, closed, streams }: Values): Feed {
  const names = STREAM_QUALITIES.map((quality) => isObject(streams) && streams[quality]);
  return {
    id: asText(id ?? _id ?? tableId),
    tableId: asText(tableId),
    name: asText(name) || asText(tableId),
    closed: closed === true || closed === 1,
    stream: names.filter(isKey).map(String).find(Boolean),
  };
}

/** The list stays through a failure, because the streams do not depend on the API. */
export function useStreams() {
  const translate = useTranslate();
  const { lastData, failure } = usePoll({
    key: ['live', 'streams'],
    everyMs: LIST_POLL_MS,
    async load(signal) {
      const answer = await request('/streams', { signal });
      const items = isObject(answer) ? answer.items : answer;
      if (!Array.isArray(items)) throw new Error(translate('video.notList'));
      return items
        .filter(isObject)
        .filter(({ tableId }) => isKey(tableId))
        .map(feedOf);
    },
  });
  return { feeds: lastData, failure };
}
