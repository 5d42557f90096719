export default {
  video: {
    streams: 'ストリーム',
    prompt: '監視するストリームを選択してください',
    none: '監視できるストリームがありません',
    notList: 'サーバーの応答がストリームの一覧ではありません。',
    listFailed: 'ストリームの一覧を読み込めませんでした。%{cause}',
    statusFailed: 'どのテーブルがクローズ中か不明です。%{cause}',
    unset: {
      title: 'ビデオが設定されていません',
      bundled:
        'ストリームのアドレスが未設定です。サーバーで PITBOSS_STREAM_URL を設定してください。',
      consoleOnly:
        'ストリームのアドレスが未設定です。config.json で "streamUrl" を設定してください。',
    },
    ended: {
      title: '24時間が経過したため監視を停止しました',
      text: 'この画面によるログイン状態の維持は終了しました。',
      resume: '監視を続ける',
    },
    tile: '%{name}（%{tableId}）',
    closedHint: '%{tableId} · クローズ',
    play: '%{tile} を再生',
    pause: '%{tile} を一時停止',
    fullScreen: '%{tile} を全画面表示',
    remove: '%{tile} を外す',
    recording: '録画です（ライブではありません）',
    unnamed: 'このテーブルにはストリームがありません',
    health: {
      connecting: '接続中…',
      stalled: 'ストリームが止まっています',
      down: 'ストリームが切断されています',
    },
    retrying: '自動で再接続します',
    noToken: 'ビデオトークンがありません：%{cause}',
    emptyToken: 'ゲームバックエンドの応答にトークンがありませんでした。',
  },
};
