import { defineFaults } from '../../core/faults/fault';

export const flagFault = defineFaults({
  'flag.missing': 'There is no flag %{id}',
  'flag.closed': '%{user} has already closed this flag',
  'flag.otherPlayer': "Flag %{id} is another player's",
  'flag.waits': 'A player at %{name} (%{tableId}) may be at risk: a harm flag waits',
  'phrase.brackets': 'Write alternatives as (one|other), with no brackets inside them',
  'phrase.partOfWord': 'Alternatives must be whole words, as in (lose|lost)',
  'phrase.star': 'A * must end a word of at least three letters, or Japanese text',
  'phrase.gap': 'A gap (...) must stand between words, and a phrase has at most three',
  'phrase.sign': 'A phrase is no regular expression, and cannot hold %{sign}',
  'phrase.lines': 'A phrase is one line. Create another phrase, or write (one|other)',
  'phrase.empty': 'A phrase needs a word that is not optional',
});
