export default {
  limitsAdjust: {
    title: 'リミットを調整',
    way: '方法',
    ways: { raise: '引き上げ', lower: '引き下げ', set: '金額を指定', cap: '上限を設定' },
    percent: 'パーセント',
    euros: 'ユーロ',
    eurosHint: '各通貨に本日のレートで換算します。',
    all: { max: '全ベットの最大', min: '全ベットの最小', chips: 'すべてのチップ' },
    roundHint: '上位2桁に丸めます。54,722.55 は 55,000（上限の設定では 54,000）になります。',
  },
};
