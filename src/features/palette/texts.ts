export default {
  palette: {
    open: 'Go to…',
    title: 'Go to a page or a record',
    placeholder: 'Type a name or an ID',
    results: 'Results',
    pages: 'Pages',
    more: 'More in %{page}',
    searching: 'Searching…',
    count: '%{count} result |||| %{count} results',
    none: 'Nothing matches',
    failed: 'Could not search %{what}: %{cause}',
    keys: { move: 'Move', choose: 'Open', close: 'Close' },
  },
};
