export default {
  words: {
    'Table min': 'Мин. стола',
    'Table max': 'Макс. стола',
    'Largest payout': 'Наибольшая выплата',
    'Table max from (€)': 'Макс. стола от (€)',
    'Table max to (€)': 'Макс. стола до (€)',
    'Drift from EUR over (%)': 'Отклонение от EUR > (%)',
    'As of': 'На момент',
  },
};
