export const existing = {};

export const bundled = {
  showsPlayers: true,
};
