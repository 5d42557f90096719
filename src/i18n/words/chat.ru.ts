export default {
  words: {
    'Block reason': 'Причина блокировки',
    'Chat queue': 'Очередь чата',
    'Saved replies': 'Готовые ответы',
    'saved reply': 'готовый ответ',
    'Blocked until': 'Заблокирован до',
  },
  'queue.gone': 'Этот игрок больше не ждёт ответа',
  'queue.taken': 'Этим игроком уже занимается %{user}',
  'queue.strayMessage': 'Это не сообщение этого игрока за этим столом',
  'block.endPassed': 'Окончание блокировки должно быть в будущем',
  'block.endOfNone': 'При разблокировке нельзя указать окончание',
};
