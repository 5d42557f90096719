export default {
  conflict: {
    title: 'Someone else changed this %{noun}',
    intro:
      'They saved while you were editing, so your changes are not saved yet. You will return to the form with theirs and yours together.',
    contested: 'Changed by both of you: choose which to keep',
    taken: 'Their changes, which are kept',
    unseen: 'None of the values shown here changed. It may have been a password or a state.',
    lapsed: '“%{field}” no longer applies, so the change to it will not be saved.',
    dropped: { theirs: 'Their value', mine: 'Your value' },
    original: 'Original',
    theirs: 'Theirs',
    mine: 'Mine',
    undecided: '%{smart_count} field left to choose |||| %{smart_count} fields left to choose',
    merge: 'Continue editing',
    merged: 'Their changes are now in the form. Check it and save again.',
    removed:
      'Someone has removed this %{noun}, so it could not be saved. What you typed is still here to copy.',
  },
};
