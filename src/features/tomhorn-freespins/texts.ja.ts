export default {
  tomHorn: {
    assign: 'プレイヤーを割り当て',
    campaign: 'キャンペーン',
    playersHint: 'プレイヤーIDをカンマ区切り、または1行に1つ入力',
    playersOf: '%{name} のプレイヤー',
    noCampaigns: '該当する予定または実施中のキャンペーンはありません',
    sameForAll: 'キャンペーンの内容は全プレイヤー共通です',
  },
};
