export default {
  later: {
    open: '予約…',
    schedule: '予約',
    ask: '承認を申請',
    unsaved: '承認されるまで何も変更されません。',
    weekend: '次の週末',
    undo: {
      runAt: '実行日時',
      revertAt: '復元日時',
    },
    close: {
      runAt: 'クローズ日時',
      revertAt: '再オープン日時',
    },
    pause: {
      runAt: '一時停止日時',
      revertAt: '再開日時',
    },
    blank: {
      runAt: '空欄: すぐに実行',
      revertAt: '空欄: 元に戻さない',
    },
    yourTime: '現地時刻: %{time}',
    incomplete: '日時を最後まで入力してください',
    past: 'この時刻は過ぎています。時刻は UTC です',
    backwards: '最初の時刻より後にしてください',
    request: '申請 #%{id}',
    marks: {
      waiting: 'このレコードの変更が承認待ちです',
      scheduled: 'このレコードの変更が予約されています',
      reverting: 'このレコードの変更は後で復元されます',
      keeps: 'ここで変更すると、復元の対象から外れることがあります。',
      outdates: 'ここで保存すると失効することがあります。',
    },
  },
};
