export default {
  words: {
    'Shared filters': '共有フィルター',
    Owner: '所有者',
  },
  'preference.full':
    '保存できる設定は %{limit} 件、合計 %{size} kB までです。先に保存したフィルターをいくつか削除してください',
  'savedFilter.form':
    'フィルターの名前は %{limit} 文字以内、検索条件は %{size} 文字以内にしてください',
  'savedFilter.secret': '保存するフィルターに秘密のフィルター「%{name}」を含めることはできません',
  'savedFilter.role': 'この一覧のフィルターをそのロールと共有することはできません',
  'savedFilter.tooMany': '共有できるフィルターは %{limit} 件までです',
  'savedFilter.missing': 'このフィルターは共有されていません',
  'savedFilter.notOwn': '共有を停止できるのは所有者または管理者だけです',
};
