export default {
  tableLimits: {
    form: '照会するリミット',
    lacking: '未選択：%{names}',
    prompt: 'オペレーター、テーブル、通貨を選んでリミットを照会します',
    loading: '読み込み中…',
    none: 'このテーブルにはリミットが設定されていません',
    noDefault:
      'Default リミットがありません。ここではVIPプレイヤーのリミットのみ設定されています。',
  },
};
