export default {
  tomHorn: {
    assign: 'プレイヤーを割り当て',
    campaign: 'キャンペーン',
    playersHint: 'プレイヤーIDをカンマ区切り、または1行に1つ入力',
    playersOf: '%{name} のプレイヤー',
    noCampaigns: '該当する予定または実施中のキャンペーンはありません',
    sameForAll: 'Tom Horn 独自のキャンペーンです。全プレイヤーに同じ内容を付与します',
  },
};
