import { defineFaults } from '../../core/faults/fault';
import { EDITED_IN_TEMPLATE } from './limit';

/** What is refused or doubted of limits. */
export const limitFault = defineFaults({
  // Names of amounts and limits, for use inside the sentences below.
  'amount.min': '%{label} min',
  'amount.max': '%{label} max',
  'amount.chip': 'Chip %{number}',
  'amount.other': '%{label} %{name}',
  'limit.name': '%{type} %{code} limit of %{operator} on %{table}',
  'limit.defaultOf': 'the %{label} default',
  'limit.gameType': 'game type %{id}',
  // Refusals of settings.
  'limit.unconfigured': 'Settings must be configured',
  'limit.tooManyTabs': 'Settings may have at most %{limit} tabs',
  'limit.badName':
    '"%{name}" cannot name a setting: use letters, digits, _, + or -, and start with a letter',
  'limit.badTab': 'The tab "%{tab}" must hold named amounts, or a list of chips',
  'limit.needsList': 'The tab "%{tab}" must hold a list',
  'limit.needsNames': 'The tab "%{tab}" must hold named amounts',
  'limit.tooManyAmounts': 'The tab "%{tab}" may hold at most %{limit} amounts',
  'limit.ambiguous': '%{label} %{value} is ambiguous: write %{grouped} or %{decimal}',
  'limit.notPositive': '%{label} must be more than 0',
  'limit.decimals': '%{label} %{amount} has more decimals than %{code} has (%{digits})',
  'limit.above': '%{label} %{amount} is above %{label2} %{ceiling}',
  'limit.noChip': 'There must be at least one chip',
  'limit.chipTwice': 'There are two chips of %{amount}',
  'limit.foreignBets': 'These are %{label} bets, but the table plays %{label2}',
  // Warnings.
  'limit.unreachable': 'The chips cannot make %{label} %{amount}',
  'limit.belowDefault': "%{label} %{amount} is below the Default limit's %{usual}",
  'limit.farOff': '%{label} is %{worth}, but %{label2} has %{usual}',
  'limit.betLacking': 'The %{label} bet has no limit of its own',
  'limit.oddBet': '"%{name}" is not one of the usual %{label} bets',
  'limit.oddTab': 'The tab "%{tab}" is not one of the usual four, so its amounts are not checked',
  'limit.oddShape': 'These settings lack the usual tabs, so their amounts are not checked',
  // Files.
  'limitFile.empty': 'The file has no limits',
  'limitFile.noAmount': 'The header has no amount, such as table.min',
  'limitFile.badColumn': 'The column %{name} is no amount like table.min or chips.0',
  'limitFile.mixedTab': 'The tab "%{tab}" has both numbered and named columns',
  'limitFile.remark': 'The column %{name} is not imported.',
  'limitFile.badName': 'The limit name must be text of at most %{limit} characters',
  'limitFile.badType': 'The limit type %{value} must be 0 for Default, or 1 to %{limit}',
  'limitFile.noCurrency': 'The currency is empty',
  'limitFile.unknownCurrency': 'There is no currency "%{code}"',
  'limitFile.repeated': '%{name} is already on line %{line}',
  'limitFile.invalidRow': 'Nothing was imported, because a row is invalid. %{cause}',
  'limitFile.invalidRows': 'Nothing was imported, because %{count} rows are invalid. %{cause}',
  'limitFile.noOperators': 'Please select operators',
  'limitFile.noTableId': 'The name must begin with the id of its table, as in an export',
  'limitFile.notCsv': 'A zip may hold only .csv files',
  'limitFile.sameTable': '%{name} is for the same table',
  'limitFile.lacksTables': 'The export has nothing for these tables: %{ids}',
  'limitFile.noTables': 'Please select tables',
  'limitFile.nothingToExport': '%{operator} has no limits to export',
  // The server's checks and bulk calls.
  'limit.exists': 'There is already a %{limit}',
  'limit.severalExist': 'There is already a %{limit}, and %{count} more of these limits exist',
  'limit.otherGame': "A limit has its table's game type: %{type} for %{table}",
  'limit.tooMany': 'One call may touch at most %{limit} limits. Do this in smaller parts.',
  'limit.noFilter': 'Choose a filter: Remove All never removes every limit',
  'limit.unknownFilter': 'There is no filter "%{name}"',
  'limit.emptyFilter': 'The %{label} list is empty. Name some, or leave it out',
  'limit.oneSource': 'Name either an operator or a template to fill from',
  'template.editedThere': EDITED_IN_TEMPLATE,
  'template.onlyDefault': 'A template makes only Default limits',
  'template.noRow': 'The template has no row for table %{table} in %{code}',
  'template.otherGame': "The type must be the table's, %{type}",
  'template.outOfScope': 'The template has no limits for any of your tables',
  'copy.straySource':
    'With several source %{label}, each is copied to itself, and %{name} is not among them',
  'copy.betweenGames':
    'Limits cannot be copied between games: %{table} plays %{label}, but %{table2} plays %{label2}',
  'copy.noSource': '%{operator} has no limits for these tables, currencies and types',
  'copy.unconverted':
    '%{from} 100 (%{before}) becomes %{to} 100 (%{after}), because Copy does not convert. Derive does.',
  'copy.removesSource': 'The limits that you are copying from count as extra, and are removed.',
  'derive.notTarget': '%{code} is not a target currency',
  'derive.badMultiplier': 'The multiplier of %{code} must be a number above 0',
  'derive.farOff':
    'The multiplier of %{code}, %{multiplier}, is over three times off the rate, %{rate}.',
  'derive.oddTabs':
    'The %{limit} has other tabs than table, min, max and chips, whose numbers may not be money',
  'derive.noSources': 'These operators have no %{code} limits for these tables and types',
  'derive.noSource': '%{operator} has no %{code} limits for these tables and types',
  'derive.tooManyDigits': '%{amount} has more digits than can be stored exactly',
});
