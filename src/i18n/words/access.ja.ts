export default {
  words: {
    Roles: 'ロール',
    role: 'ロール',
    Rights: '権限',
    Description: '説明',
    'Access Review': 'アクセスレビュー',
    'Sign-on groups': 'サインオンのグループ',
    'Single sign-on gives this role to the members of these groups.':
      'シングルサインオンで、これらのグループのメンバーにこのロールが与えられます。',
    'Sign-on subject': 'サインオンのサブジェクト',
    'Roles by group': 'グループによるロール',
    'Sign-on provider': 'ID プロバイダー',
    'The ID that the sign-on provider knows them by. They then need no password.':
      'ID プロバイダーでのこのユーザーの ID です。パスワードは不要になります。',
    'Each of the %{field} must be a page or *, a colon, and view, create, edit, remove, export, reveal or approve, as in /limits:edit':
      '%{field}は、/limits:edit のように、ページまたは *、コロン、view・create・edit・remove・export・reveal・approve のいずれかで指定してください',
    'Mailed code': 'メールのコード',
    'Up to the provider': 'プロバイダー次第',
    None: 'なし',
    Expires: '有効期限',
  },
  'access.right': 'この操作には権限 %{right} が必要ですが、お持ちではありません',
  'access.tokenRight':
    'この操作には権限 %{right} が必要ですが、この API トークンまたは所有者にはありません',
  'access.noToken': 'API トークンでは実行できません。ユーザーとしてログインしてください',
  'access.noSuchPage':
    '%{right} という権限はありません。/limits:edit のようにページと操作を指定してください',
  'secret.needsReveal': '「%{field}」を設定できるのは、シークレットを表示できるユーザーだけです',
  'secret.standIn':
    '(hidden) は保存済みのシークレットを表しますが、ここにはありません。シークレットそのものを入力してください',
  'secret.missing': 'このレコードにそのシークレットはありません',
  'key.changed': '暗号鍵が変更されました。新しい鍵でこのサーバーを再起動する必要があります。',
  'token.past': '有効期限は将来の日付にしてください',
  'token.nameTaken': '%{name} という名前のトークンはすでにあります',
  'token.tooMany': 'API トークンは 1 人 %{limit} 個までです。先にどれかを終了してください',
  'token.over': 'この API トークンは期限切れか、終了済みか、入力が誤っています',
  'token.missing': 'その API トークンはありません',
  'signOn.off': 'このサーバーではシングルサインオンが設定されていません',
  'signOn.lapsed': 'サインオンに時間がかかりすぎたか、別のタブで開始されました。やり直してください',
  'signOn.declined': 'ID プロバイダーがログインを許可しませんでした: %{cause}',
  'signOn.failed':
    'シングルサインオンに失敗しました: %{cause}。再試行するか、管理者に連絡してください',
  'signOn.noGroup':
    'あなたのグループには Pitboss のロールがありません。管理者にアクセスを依頼してください',
  'signOn.groupsLeftOut':
    'ID プロバイダーからグループが届きませんでした。どのグループにも属していないか、管理者がクレーム「%{claim}」を送るよう設定する必要があります',
  'signOn.tooManyGroups':
    '所属グループが多すぎるため、ID プロバイダーがグループを省略しました。Pitboss で使うグループだけを送るよう、管理者が設定する必要があります',
  'signOn.taken':
    'このサインオンはすでにユーザー %{name} のものです。先に管理者がそのユーザーを削除するか、連携を解除する必要があります',
};
