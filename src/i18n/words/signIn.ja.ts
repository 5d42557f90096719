export default {
  'text.sentences': '%{sentences}',
  'text.stopped': '%{sentence}。',
  'text.more': 'ほか%{count}件',
  'input.fields': '%{errors}',
  'input.invalid': '入力が正しくありません',
  words: {
    Username: 'ユーザー名',
    Password: 'パスワード',
    'Password confirmation': 'パスワード（確認）',
    'The %{field} field is required': '「%{field}」は必須です',
    // Passwords and signing in
    'The Password field %{label}': 'パスワード%{label}',
    'must be at least %{n} characters': 'は%{n}文字以上にしてください',
    'may not be greater than %{n} characters': 'は%{n}文字以内にしてください',
    'has no lowercase letter': 'に小文字がありません',
    'has no capital letter': 'に大文字がありません',
    'has no number': 'に数字がありません',
    'has no special character': 'に記号がありません',
    'Password must contain a number, at least one special character, one capital and one lowercase letter.':
      '数字・記号・大文字・小文字をそれぞれ1文字以上含めてください。',
    'The Password confirmation does not match': '確認用のパスワードが一致しません',
    'The new password must differ from the current one':
      '新しいパスワードは現在と異なるものにしてください',
    'The current password is wrong': '現在のパスワードが違います',
    'Wrong username or password': 'ユーザー名またはパスワードが違います',
    'Too many attempts. Try again in %{n} min.': '試行回数が多すぎます。%{n}分後にお試しください。',
    'This account is disabled. Ask an Admin':
      'このアカウントは無効です。管理者にお問い合わせください',
    'The code is wrong, or was already used': 'コードが違うか、使用済みです',
    'The confirmation code is wrong or has expired': '確認コードが違うか、期限切れです',
    'This link has expired or was used. Request a new one.':
      'このリンクは期限切れか使用済みです。新しいリンクをリクエストしてください。',
    'You are not signed in': 'ログインしていません',
    // Calls that fail
    'The server could not be reached. Check your connection and try again.':
      'サーバーに接続できません。接続を確認して、もう一度お試しください。',
    'The server did not answer with JSON. Check "apiUrl" in config.json.':
      'サーバーの応答がJSONではありません。config.json の "apiUrl" を確認してください。',
    'The request failed (HTTP %{n}).': 'リクエストに失敗しました（HTTP %{n}）。',
    'Something went wrong in the console. Reload the page and try again.':
      'コンソールで問題が発生しました。ページを再読み込みして、もう一度お試しください。',
    'It may have been done all the same': '処理は完了している可能性があります',
    'No answer came, but it may have been done': '応答はありませんが、実行された可能性があります',
    'The server did not answer in time.': 'サーバーが時間内に応答しませんでした。',
    'The server did not answer in time. It may or may not have been done.':
      'サーバーが時間内に応答しませんでした。実行されたかどうかは不明です。',
    'The server gave an answer that makes no sense.': 'サーバーの応答を解釈できません。',
    'The e-mail could not be sent. Ask an Admin to check the mail server.':
      'メールを送信できませんでした。管理者にメールサーバーの確認を依頼してください。',
    'The server failed; see its log for request %{id}':
      'サーバーでエラーが発生しました。ログでリクエスト %{id} を確認してください',
    'Your sign-in has ended': 'セッションは終了しました',
  },
};
