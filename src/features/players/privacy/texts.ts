export default {
  privacy: {
    playerId: 'Player ID',
    operator: 'Operator',
    time: 'Time',
    by: 'By',
    reason: 'Reason',
    actions: 'Actions',
    state: 'State',
    finished: 'Finished',
    unfinished: 'Chat and logs are being erased',
    heldSince:
      'On hold since %{time} UTC. Nothing of this player is erased, or removed by the retention.',
    erasedOn: 'Personal details up to %{time} UTC were erased. IDs and amounts stay.',
    tabs: {
      holds: 'On hold',
      erasures: 'Erased',
    },
    none: {
      holds:
        "Nobody is on hold. To keep a player's records during a dispute, open their page and press Hold.",
      erasures:
        "Nobody has been erased. To meet a request for erasure, open the player's page and press Erase.",
    },
    hold: {
      action: 'Hold',
      question: 'Put %{name} on hold?',
      hint: 'Until the hold is released, the player cannot be erased, and the retention keeps their chat and logs. It does not stop them from playing or chatting.',
    },
    release: {
      action: 'Release hold',
      question: 'Release the hold on %{name}?',
      hint: 'The player can then be erased. Chat and logs that are past the retention go within the hour.',
    },
    erase: {
      action: 'Erase…',
      question: 'Erase %{name}?',
      hint: 'This blanks their names, words and personal details. IDs and amounts stay.',
      final: 'This cannot be undone. Earlier backups still hold everything.',
      openFlags: 'The player has open flags, so read those first.',
      nothing: 'Nothing personal is stored now.',
      typeId: 'Type the player ID to confirm',
      confirm: 'Erase for good',
      done: 'The player was erased',
      goesOn:
        'The erasure is recorded. Chat and logs are still being erased, and Players shows when that has ended.',
    },
    parts: {
      messages: 'Their chat messages',
      mentions: "Their name in others' messages",
      logs: 'Log entries with personal details',
      grants: 'Grants with personal details',
      flags: "Flags' phrases and notes",
      notes: 'Block reasons, staff notes and saved filters',
      requests: 'Requests',
      auditEntries: 'Audit entries',
    },
  },
};
