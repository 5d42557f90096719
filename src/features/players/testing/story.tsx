import { Route, Routes } from 'react-router';
import PlayerPage from '../PlayerPage';

export const PLAYER_SCREEN = (
  <Routes>
    <Route path="/players/:operatorId/:playerId" element={<PlayerPage />} />
  </Routes>
);

export const SAID = {
  kind: 'chat',
  id: 1,
  at: '2026-03-01T12:00:00.000Z',
  tableId: 101,
  tableName: 'Riga',
  message: 'Hello',
};

export const STORY = {
  operatorId: 3,
  operatorName: 'Aurora',
  playerId: '417',
  names: ['Ana'],
  firstActivity: SAID.at,
  lastActivity: SAID.at,
  block: { chatBlock: 0 },
  flags: [],
  leftOut: [],
  timeline: { items: [SAID], next: null },
};
