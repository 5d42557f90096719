import Casino from '@mui/icons-material/CasinoOutlined';
import Person from '@mui/icons-material/PersonOutlined';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { matchesSearch, soughtForm } from '../../../core/dictionary';
import type { Found } from '../../../domain/players/story';
import { useProvider } from '../../api/dataProvider';
import type { Call } from '../../api/http';
import { inTime } from '../../api/transport';
import { useRead } from '../../api/useRead';
import { usePlayerPath, useRoundPath } from '../../ui/storyLinks';

const TYPING_PAUSE_MS = 150;

function usePaused(typed: string) {
  const [paused, setPaused] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setPaused(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return paused;
}

const NOTHING: Found = { rounds: [], players: [] };

/** Links to the rounds and the players that a text finds. Without their pages, it asks nothing. */
export function usePlayerSearch(typed: string) {
  const [translate, provider, asked] = [useTranslate(), useProvider(), usePaused(typed)];
  const [pathOfPlayer, pathOfRound] = [usePlayerPath(), useRoundPath()];
  const asks = pathOfPlayer(0, 'any') !== undefined && soughtForm(typed) !== '';
  async function find(text: string, call: Call) {
    return {
      text,
      ...(await inTime((signal) => provider.getFound(text, { signal }), call.signal)),
    };
  }
  const { data, failure } = useRead(find, asked, {
    key: ['getFound', asked],
    enabled: asks && asked === typed,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isFresh = data?.text === typed;
  const { rounds, players } = (asks && data) || NOTHING;
  return {
    // Enter opens a round, so it must never be that of the text before.
    rounds: (isFresh ? rounds : []).flatMap(({ roundId }) => {
      const to = pathOfRound(roundId);
      return to ? { id: to, to, label: translate('players.round', { roundId }), Icon: Casino } : [];
    }),
    players: players
      .filter(({ name }) => isFresh || matchesSearch(name ?? '', typed))
      .flatMap(({ operatorId, operatorName, playerId, name }) => {
        const to = pathOfPlayer(operatorId, playerId);
        const hint = [name === null ? [] : playerId, operatorName ?? operatorId].flat().join(' · ');
        return to ? { id: to, to, label: name ?? playerId, hint, Icon: Person } : [];
      }),
    isDone: !asks || isFresh || (asked === typed && failure !== undefined),
    failure: asks ? failure : undefined,
  };
}
