export default {
  selection: {
    title: '選択した行',
    row: '%{name} を選択',
    page: 'このページを選択',
    clear: '選択を解除',
    all: '%{count} 件すべてを選択',
    allMatching: '該当する %{count} 件すべてを選択',
    allSelected: '該当する %{count} 件すべてを選択中',
    filterFirst: '%{count} 件からまとめて選択するには、絞り込んでください',
    editTitle: '%{count} 件のレコードを編集',
    removeTitle: '%{count} 件のレコードを削除',
    addField: '変更するフィールドを追加',
    othersStay: 'ほかのフィールドは変わりません',
    replacedWhole: '各レコードの値全体が置き換えられます',
    emptyClears: '空のままのフィールドは消去されます',
    unchanged: '%{count} 件のレコードは変わりません。',
  },
  importer: {
    button: 'インポート',
    title: 'インポート: %{name}',
    about:
      '%{key} が既にある行は、ファイルにある列だけそのレコードを変更します。それ以外の行は新しく作成されます。1 行でも誤りがあれば、何もインポートされません。',
    template: 'テンプレート',
    unknown: '次の列は認識できませんでした。それぞれフィールドを選ぶか、除外してください。',
    known: '%{count} 列を認識しました',
    leaveOut: '除外する',
    leaveOutRest: '残りを除外する',
    unused: '次の列は使われません: %{names}',
    badRows:
      '何もインポートされませんでした。次の %{count} 行を修正し、ファイルを選び直してください。',
    cause: '原因',
  },
};
