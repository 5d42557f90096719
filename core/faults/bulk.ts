import { defineFaults } from './fault';

/** Why an import or a bulk edit of a declared resource is refused. */
export const bulkFault = defineFaults({
  'bulk.keysOrFilter': 'Give either "keys" or "filter"',
  'bulk.setOrRemove': 'Give either "set", with at least one field, or "remove": true',
  'bulk.badKeys': '"keys" must be a list with at least one key',
  'bulk.emptyFilter': 'The filter is empty, and would match every record',
  'bulk.badFilter': 'The filter "%{name}" is unknown, or empty',
  'bulk.tooMany': 'At most %{limit} records can be changed at once',
  'bulk.noUndo':
    'With all that follows from it, this change is too large to be undone. Make it in parts',
  'bulk.noCreate': 'No %{noun} can be created here',
  'bulk.noUpdate': 'No %{noun} can be changed here',
  'bulk.noRemove': 'No %{noun} can be removed here',
  'bulk.readOnly': 'The %{field} field cannot be set',
  'bulk.password':
    'The %{field} field of an existing record can be changed only in its form, since that cannot be undone',
  'bulk.secret': 'Only someone who may reveal secrets can change them in an import or a bulk edit',
  'bulk.claimedTwice': 'The %{field} field holds %{value}, which another record is given too',
  'import.refused': 'Nothing was imported. %{cause}',
  'import.inColumn': 'Column "%{name}": %{cause}',
  'import.badColumns': '"columns" must be a JSON object of headings, each with a field or null',
  'import.badWords': '"words" must be a JSON object of English words, each with a list of texts',
  'import.unknownColumns':
    'No field is known for the columns %{names}. Rename them, or map them in "columns"',
  'import.sameField': 'The columns "%{first}" and "%{second}" both set the %{field} field',
  'import.noColumns': 'The file has no column that can be imported',
  'import.repeatedKey': 'Line %{line} is about the same %{noun}',
  'import.badId': 'A new record can keep only an ID from 1 to %{limit}',
  'import.twinsId': 'The ID %{id} belongs to a %{noun}',
  'import.newIds': 'The IDs on these lines are in use, so their records get new ones: %{lines}',
  'import.losesSecret':
    'The %{field} field would lose a secret that it holds. Change it in its form',
  'import.manyPasswords': 'A file may set at most %{limit} passwords',
  'cell.value': '"%{value}" %{cause}',
  // Each of these is the `cause` that ends a sentence about a cell.
  'cell.notYesOrNo': 'is neither yes nor no',
  'cell.noChoice': 'is none of %{names}',
  'cell.noRecord': 'names no %{noun}',
  'cell.severalNamed': 'could mean several. Write one of %{names}',
  'cell.unclearList': 'could be one entry or several. Write the list as JSON, such as [1, 2]',
  'cell.notJson': 'cannot be read as JSON: %{cause}',
  'cell.notObject': 'is not a JSON object',
});
