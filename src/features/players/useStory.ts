import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { CHAT_FLAGS } from '../../../domain/chat-flags/wire';
import { ITEM_KINDS, type PlayerStory } from '../../../domain/players/story';
import type { Player } from '../../../domain/players/wire';
import { hasStatus } from '../../api/ApiError';
import { useProvider } from '../../api/dataProvider';
import { daysIn, withDates, type Bound } from '../../api/periods';

export const BOUNDS: Bound[] = [
  { name: 'from', kind: 'date', edge: 'start' },
  { name: 'to', kind: 'date', edge: 'end' },
];

/** The timeline's filters, which live in the address. A date that is still being typed is none. */
export function useTimelineFilter() {
  const [given, setParameters] = useSearchParams();
  const { from, to } = daysIn(given, BOUNDS);
  const filter = {
    kind: ITEM_KINDS.find((each) => each === given.get('kind')),
    from,
    to,
  };
  function change(changes: Partial<Record<keyof typeof filter, string>>) {
    const set = Object.entries({ ...filter, ...changes }).flatMap(([name, value]) =>
      value ? [[name, value]] : [],
    );
    setParameters(new URLSearchParams(set), { replace: true });
  }
  return { filter, change };
}

/** All parts of the timeline are read again together, so that something new leaves no gap between them. */
export function useStory(player: Player) {
  const [provider, given] = [useProvider(), withDates(useTimelineFilter().filter, BOUNDS)];
  const isBackwards = given.from && given.to && given.to < given.from;
  const filter = isBackwards ? { ...given, to: undefined } : given;
  const read = useInfiniteQuery({
    // With this key it is read again after every write, as the lists are.
    queryKey: ['getPlayer', 'getList', player, filter],
    queryFn: ({ pageParam: cursor, signal }) =>
      provider.getPlayer({ ...player, query: { ...filter, cursor } }, { signal }),
    initialPageParam: '',
    getNextPageParam: ({ timeline }) => timeline.next,
    placeholderData: keepPreviousData,
    meta: { on: ['chat-blocks', CHAT_FLAGS, 'players'] },
  });
  const { data, error, refetch } = read;
  // Who the player is stays true when a later reading fails.
  const [kept, keep] = useState<PlayerStory>();
  const first = data?.pages[0];
  if (first && first !== kept) keep(first);
  const isUnknown = hasStatus(error, 404);
  return {
    story: isUnknown ? undefined : (first ?? kept),
    items: data?.pages.flatMap(({ timeline }) => timeline.items),
    failure: error?.message,
    isUnknown,
    isFetching: read.isFetching,
    older: read.hasNextPage ? () => void read.fetchNextPage() : undefined,
    refetch,
  };
}

export type StoryRead = ReturnType<typeof useStory>;
