export default {
  'player.unknown': '閲覧できる範囲に、このプレイヤーの記録はありません',
  'player.badCursor': 'cursor には前の応答の `next` を指定してください',
  'player.backwards': '期間の終了が開始より前です',
};
