export default {
  words: {
    'Evidence packs': 'Пакеты доказательств',
    'Round ID': 'ID раунда',
    'With notes for staff': 'Со служебными заметками',
  },
  'evidence.noOperator': 'Игрок относится к одному оператору, поэтому укажите и оператора',
  'evidence.longPeriod': 'Пакет охватывает не более %{limit} дн.',
  'evidence.tooLarge':
    'За этот период больше %{limit} записей или больше %{size} МБ. Выберите период короче.',
  'round.unknown': 'Нет записей журнала с ID раунда %{id}',
  'round.tooLarge':
    'У этого ID раунда больше %{limit} записей журнала или больше %{size} МБ. Выберите период короче.',
  'round.tooOften':
    'Число столов или периодов с этим ID раунда больше %{limit}. Выберите период короче.',
};
