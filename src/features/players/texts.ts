export default {
  players: {
    title: 'Player',
  },
};
