/** What an empty list says. These are in no book, so that only an empty list downloads them. */
export default {
  usual: 'The records of %{page} appear here.',
  filtered: 'The filter may be hiding some.',
  clear: 'Clear the filter',
  create: 'Create the first one',
  import: 'Import a file',
  goTo: 'Go to %{page}',
  about: {
    'aggr-config': 'Aggr configs are JSON settings for the aggregator, each under a key.',
    'alarm-channels': 'A channel takes alarms and requests to e-mail, Slack, Teams or a webhook.',
    'alarm-thresholds': 'A threshold changes how long trouble must last before it raises an alarm.',
    alarms:
      'Pitboss raises an alarm by itself, such as when a round is stuck or the game back end does not answer.',
    'approval-rules': 'A rule makes changes on a page wait until a second person approves them.',
    audit: 'Every change is recorded here, with who made it and when.',
    'campaign-grants': 'Free spins and free chips that are charged to this campaign appear here.',
    campaigns: 'A campaign is one operator’s budget for free spins and free chips.',
    'chat-flags': 'A player’s message is flagged here when it matches one of the chat phrases.',
    'chat-history':
      'What players, dealers and staff write at the tables appears here, once the game back end sends it.',
    'chat-phrases': 'A phrase flags the chat messages that hold it, as harm, abuse or cheating.',
    'chat-queue': 'Players who write at a table wait here until someone answers.',
    'chat-tables': 'Each table has its chat here, once the table exists.',
    config: 'Configs are JSON settings for the games, each under a key.',
    currencies: 'Limits and grants use these currencies, each with its rate in euros.',
    'dealer-sessions':
      'Who dealt at which table, and when, appears here once the game back end reports it.',
    dealers: 'A dealer signs in at a table with a password or a badge.',
    'engine-operators':
      'A back operator is the game back end’s copy of an operator. Creating an operator makes one.',
    files: 'Pictures, sounds and other files that the games load are published here.',
    'free-spins':
      'The free spins that are granted at this provider appear here. The operator needs the provider’s settings first.',
    'game-types': 'A game type, such as Roulette, says what a table plays.',
    limits:
      'A limit sets the smallest and largest bets for one operator, table and currency. Those three must exist first.',
    'limits-templates':
      'A template holds limits that several operators share, so that you change them in one place.',
    logs: 'The game back end sends each wallet call here. Check the IDs, or try another time.',
    operators: 'An operator is a casino brand whose players come to your tables.',
    partners: 'A partner is the company or group that operators belong to.',
    'partners-settings':
      'Partner settings hold an operator’s token and settings for one game type.',
    'provider-games': 'These are other providers’ games. Free spins are granted on them.',
    'provider-names': 'A provider name says which provider a range of table IDs belongs to.',
    proxies: 'A proxy is a server through which a source is reached when it has no IP of its own.',
    report: 'The report sums up the free spins and free chips that were granted, month by month.',
    requests:
      'A change comes here as a request when a rule needs it approved, or when it is scheduled for later.',
    roles: 'A role is a set of rights, page by page, that you give to users.',
    'saved-replies':
      'A saved reply is an answer that staff can pick in a chat, in place of typing it.',
    'softswiss-currencies':
      'These are the currencies as SoftSwiss names them, with their fraction digits.',
    'source-proxies':
      'A source proxy gives a source a further address, with its own API key. The source must exist first.',
    sources: 'A source is the studio equipment that feeds a table.',
    streams: 'Each table has its video here, once the table exists.',
    'table-limits': 'An operator’s limits are set for each table and currency.',
    tables: 'A table is one live game that players join. It has an ID, a name and a game type.',
    terms: 'A term is a text that the games show, with its translation in each language.',
    timeline: 'The player’s chat messages, transactions and grants appear here.',
    users: 'A user is a member of staff who signs in to this console.',
  },
};
