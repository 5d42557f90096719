const timestamp = '2026-03-01T12:00:00.000Z';

const player = (playerId: string, answer: string, findings: object[] = []) => ({
  operatorId: 1,
  operatorName: 'Aurora',
  playerId,
  findings,
  entries: [{ id: playerId, timestamp, message: 'debit', kind: 'debit', answer }],
});

export const ROUND = {
  roundId: 'r7',
  occurrences: [
    {
      tableId: 101,
      startedAt: timestamp,
      endedAt: timestamp,
      players: [
        player('416', 'logged'),
        player('417', 'missing', [{ kind: 'unanswered-debit', entryIds: ['417'] }]),
      ],
      dealer: { items: [], missing: 'not-recorded' },
      commands: { items: [] },
      chat: { items: [] },
      limits: { items: [] },
    },
  ],
};
