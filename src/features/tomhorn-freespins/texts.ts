export default {
  tomHorn: {
    assign: 'Assign player',
    campaign: 'Campaign',
    players: 'Players',
    playersHint: 'Player IDs, separated by commas or on lines of their own',
    playersOf: 'Players of %{name}',
    noCampaigns: 'No upcoming or running campaign matches',
    terms: '%{count} spins at %{stake} for each player',
  },
};
