export default {
  words: {
    'Table min': 'Mín. de mesa',
    'Table max': 'Máx. de mesa',
    'Largest payout': 'Mayor premio',
    'Table max from (€)': 'Máx. de mesa desde (€)',
    'Table max to (€)': 'Máx. de mesa hasta (€)',
    'Drift from EUR over (%)': 'Desvío del EUR > (%)',
    'As of': 'A fecha de',
  },
};
