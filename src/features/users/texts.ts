export default {
  users: {
    allPages: 'All pages',
    chosenPages: 'Only the pages enabled below',
    enable: 'Enable',
    disable: 'Disable',
  },
};
