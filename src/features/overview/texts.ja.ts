export default {
  overview: {
    updated: '%{time} UTC に更新',
    leftOut: '読み込めませんでした。このページへのアクセス権がなくなった可能性があります。',
    on: 'オン',
    off: 'オフ',
    showAll: '%{count} 件すべて表示',
    showFewer: '折りたたむ',
    noCards:
      '概要は他のページの内容をまとめたものですが、それらのページへのアクセス権がありません。',
    handover: {
      title: '引き継ぎ',
      none: 'メモはまだありません。',
      write: 'メモを書く',
      earlier: '過去のメモ',
      note: 'メモ',
      tableIds: 'テーブル %{ids}',
      operatorIds: 'オペレーター %{ids}',
      newer: '編集中に新しいメモが書かれました:',
      open: '未対応',
      alarms: 'アラーム',
      flags: 'チャットフラグ',
      closed: 'クローズ中のテーブル',
      requests: '承認待ちの申請',
    },
    tables: {
      count: {
        open: 'オープン',
        closed: 'クローズ',
        unknown: '不明',
      },
    },
    aggregators: {
      active: '/ %{all} 稼働中',
    },
    unlimited: {
      title: 'リミット未設定のテーブル',
      some: 'どのオペレーターにもリミットがありません。',
      none: 'リミット未設定のテーブルはありません。',
      state: '未設定',
    },
    rates: {
      title: '古いレート',
      some: '%{days} 日を超えて更新されていない自動レートです。',
      none: '%{days} 日を超えて更新されていない自動レートはありません。',
      noAuto: '自動レートの通貨はありません。',
    },
    grants: {
      title: '未配信の付与',
      some: '拒否されたものは%{hours}時間表示されます。',
      none: '配信待ちのフリースピンやチップはありません。',
      count: '付与 %{count} 件',
      noneOfThese: 'アクセスできるページに配信待ちはありません。',
      only: '集計対象：%{names}',
      campaigns: 'キャンペーン %{count} 件',
    },
    changes: {
      title: '最近の変更',
      none: '最近の変更はありません。',
    },
    firstSteps: 'はじめに',
    intro: '完了した手順には自動でチェックが付きます。',
    progress: '%{all} 件中 %{done} 件完了。',
    done: '完了',
    start: '開始',
    hide: '非表示',
    steps: {
      operators: {
        title: 'オペレーターを追加',
        why: 'テーブルにプレイヤーを送客するカジノブランドです。',
      },
      tables: {
        title: 'テーブルを追加',
        why: 'ID、名前、ゲームタイプを指定します。',
      },
      sources: {
        title: 'ソースを追加',
        why: 'テーブルに結果を送るスタジオ機器です。テーブルに紐付けてください。',
      },
      limits: {
        title: 'ベットリミットを設定',
        why: 'オペレーター、テーブル、通貨ごとに設定します。既定値は入力済みです。',
      },
      dealers: {
        title: 'ディーラーを追加',
        why: '担当テーブルを選び、バッジを印刷します。',
      },
      users: {
        title: '同僚を追加',
        why: '各自のアカウントがあれば、誰が何をしたかを監査ログで確認できます。',
      },
      game: {
        title: 'ゲームバックエンドを接続',
        why: 'PITBOSS_GAME_URL と PITBOSS_PLATFORM_KEY を設定して再起動します。docs/integration.md を参照してください。',
      },
    },
  },
};
