export default {
  tomHorn: {
    assign: 'Assign player',
    campaign: 'Campaign',
    players: 'Players',
    playersHint: 'Player IDs, separated by commas or on lines of their own',
    playersOf: 'Players of %{name}',
    noCampaigns: 'No upcoming or running campaign matches',
    sameForAll: 'Tom Horn’s own campaign, which gives all its players the same',
  },
};
