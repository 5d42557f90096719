export default {
  rounds: {
    title: 'ラウンド',
    open: 'ラウンド全体を開く',
    copyId: 'ラウンドIDをコピー',
    table: 'テーブル %{table}',
    noTable: 'テーブル不明',
    withoutTable: 'テーブルの記載がないログ：%{count}件',
    several:
      'このIDは%{count}件のテーブルまたは時間帯で使われています。別のラウンドの可能性があるため、分けて表示します。',
    day: 'この日のみ（UTC）',
    narrowed:
      '担当テーブルの記載があるログのみ表示されます。応答は記載のないログに含まれている場合があります。',
    nothingFound: '応答のないデビット、ロールバック、重複はありません。',
    nothingKnown:
      '目立つ点はありませんが、種類やウォレットの応答の有無が分からないログがあります。',
    findings: {
      'unanswered-debit': '応答のないデビット',
      rollback: 'ロールバック',
      repeated: '重複した取引',
      'possibly-repeated': '重複の可能性',
    },
    meanings: {
      'unanswered-debit':
        'ウォレットの応答が記録されていません。引き落とされたかどうかはオペレーターにしか分かりません。',
      rollback: 'ウォレットに取引の取り消しを要求しました。',
      repeated:
        '同じ呼び出しが複数回送信されました。二重に計上されたかどうかは応答で確認できる場合があります。',
      'possibly-repeated': '2回送信されたのか、2回記録されただけなのかは、ログからは分かりません。',
    },
    entries: 'ログ',
    player: 'プレイヤー',
    time: '時刻（UTC）',
    amount: '金額',
    answer: 'ウォレット',
    answers: {
      logged: '応答あり',
      missing: '応答なし',
      unknown: '応答不明',
    },
    dealer: 'ディーラー',
    commands: 'コマンド',
    chat: 'チャット',
    limits: '最初のログ時点のリミット',
    missing: {
      'no-right': '閲覧する権限がありません。',
      'no-table': 'ログにテーブルの記載がないため不明です。',
      'not-recorded': '当時の記録はありません。',
      retention: '保存期間を過ぎているため、一部またはすべてが削除されている可能性があります。',
    },
    none: 'ラウンドの%{minutes}分前から%{minutes}分後までは何もありません。',
    more: '最初の%{count}件のみ表示しています。',
    gaps: {
      engine: '不明：ゲームバックエンドが応答しませんでした',
      unreported: '不明：ゲームバックエンドからこのテーブルの報告がありませんでした',
      unwatched: '不明：Pitbossは監視していませんでした',
      unrecorded: '不明：記録がありません',
    },
    nobody: '不在',
    now: '現在',
    thisRound: 'このラウンド',
    otherRound: '別のラウンド %{id}',
    confirmed: '確認済み',
    unconfirmed: '未確認',
    changed: 'ラウンド中に変更：',
    game: 'ゲーム',
    staff: '%{name}（スタッフ）',
  },
};
