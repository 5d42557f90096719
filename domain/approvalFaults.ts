import { defineFaults } from '../core/faults/fault';

export const approvalFault = defineFaults({
  'hold.needed': 'A second person must approve this. %{clauses}.',
  'hold.always': 'Approval rule %{id} holds such changes to %{label}',
  'hold.rows': 'Approval rule %{id} holds changes to %{label} from %{limit} rows within an hour',
  'hold.cost': 'Approval rule %{id} holds changes to %{label} from %{limit} EUR within an hour',
  'hold.maximum': 'Approval rule %{id} holds changes to %{label} from a maximum of %{limit} EUR',
  'hold.unvalued':
    'Approval rule %{id} holds changes to %{label} from %{limit} EUR, and the value of this one cannot be worked out',
  'hold.rule': 'Changing or removing an approval rule is always held',
  'hold.approver': 'While there are approval rules, making anyone an Admin or an approver is held',
  'hold.enabled': 'While there are approval rules, enabling an Admin or an approver again is held',
  'hold.identity':
    "While there are approval rules, setting another approver's password, e-mail, second factor or sign-on identity is held",
  'hold.revert': 'Its revert needs approval. %{cause}',
  'role.holders': 'This makes approvers of those who hold the role: %{items}',
  'rule.noPage': 'There is no page %{page} on which anything can be changed',
  'rule.noVerb': 'None of these changes can be made on %{label}, so the rule would hold nothing',
  'rule.tooFew':
    'A rule needs at least two people who could approve under it, and %{label} has %{count}. First make another Admin, or give someone View and Approve there',
  'later.tooSoon': '%{name} must be at least 1 second ahead',
  'later.revertFirst': 'The revert must come after the change',
  'later.noRevert': 'This takes no time for a revert. %{cause}',
  'later.nothing': 'Nothing would change, so there is nothing to approve or to schedule',
  'later.tooMany': 'One person can have at most %{limit} open requests. Withdraw one first',
  'step.missing': 'There is no such request',
  'step.own': 'You cannot approve, reject or review your own request',
  'step.notApprover':
    'This takes the Approve right on %{label}, and access to all that the request changes',
  'step.notAuthor': 'Only its author can do this',
  'step.ownRevert':
    'It was approved together with its revert, so only another approver can withdraw that',
  'step.state': 'This request is %{label}',
  'step.stateBecause': 'This request is %{label}. %{cause}',
  'step.started': 'This request is being carried out right now',
  'step.noOverride': 'There is no override here to review',
  'step.needsReason': 'Give a reason',
  'step.noOverriding':
    'A change to the rules or to the approvers cannot be overridden. It takes a second person, or the command line on the server',
  'step.renewed': 'It was already proposed afresh, as request %{id}',
  'step.forgotten': 'What it asked for is no longer kept. Make the change anew',
  'stale.changed': 'The records have changed since it was previewed',
  'stale.lostRight': 'Its author no longer has the right to make this change',
  'stale.held': 'The approval rules have changed since, or what they see of it. %{cause}',
  'stale.refused': 'It would now be refused. %{cause}',
  'stale.noOperation': 'This release has no operation %{name}',
  'missed.unapproved': 'Nobody approved it before its time',
  'missed.late': 'The server could not run it within %{minutes} minutes of its time',
  'revert.started': 'It was opened or resumed since, by %{user}',
  'revert.heldByOther': '%{user} has stopped it too, in audit entry %{entry}',
  'revert.wasStopped': 'It was not this request that stopped it',
  'request.collides':
    'A request is still to change or to revert %{count} of these records. After this change it would go stale, or its revert would leave them as they are',
  'revert.foreseen': 'As things stand, its revert will leave this stopped. %{cause}',
  'revert.restored': 'The data was restored from a backup since, so its state is not known',
});
