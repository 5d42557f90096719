export default {
  words: {
    // The declarations' rules
    'The %{field} field is required': '「%{field}」は必須です',
    'The %{field} field must be a number': '「%{field}」は数値で入力してください',
    'The %{field} field has more digits than can be stored exactly':
      '「%{field}」は桁数が多すぎて正確に保存できません',
    'The %{field} must be a valid json string': '「%{field}」は有効なJSONで入力してください',
    'The %{field} field takes only Latin letters, digits and punctuation':
      '「%{field}」に使えるのは半角の英数字と記号のみです',
    'The %{field} field takes Latin letters and digits, with - or _ between them':
      '「%{field}」には半角英数字と、その間の - または _ が使えます',
    'The %{field} field must be a language code, such as de or pt-BR':
      '「%{field}」は de や pt-BR のような言語コードにしてください',
    'The %{field} field must be digits with dots, and may end in a star: 1.3, 1.*':
      '「%{field}」は数字とピリオドで入力してください。末尾に * も使えます：1.3、1.*',
    'The %{field} field may only contain letters, digits, hyphens and underscores':
      '「%{field}」に使えるのは英数字、ハイフン、アンダースコアのみです',
    'The %{field} field must be a URL with a protocol, such as https://example.com':
      '「%{field}」は https://example.com のようにプロトコル付きのURLにしてください',
    'The %{field} field may not hold invisible characters': '「%{field}」に不可視文字は使えません',
    'Each of the %{field} must be a path, such as /sources':
      '「%{field}」の各値は /sources のようなパスにしてください',
    'The ID field must be 1000000 or less': '「ID」は1000000以下にしてください',
    'This config is not editable, so it can be neither changed nor removed':
      'この設定項目は編集不可のため、変更も削除もできません',
    'English can be neither changed nor removed': '英語は変更も削除もできません',
    'A currency cannot be its own base': '通貨自身を基準通貨にはできません',
    'One euro is always 1': '1ユーロは常に1です',
    'The euro cannot be removed, since every rate is in euros':
      'すべてのレートがユーロ建てのため、ユーロは削除できません',
    'The euro cannot follow another currency': 'ユーロを他の通貨に連動させることはできません',
    'Choose either Dealer or Viewer': 'ディーラーか閲覧者のどちらかを選択してください',
    'This table already has a skin': 'このテーブルにはすでにスキンがあります',
    'Table Id Max must not be below Table Id Min': 'テーブルIDの最大は最小以上にしてください',
    'The Port field is required when IP is set': 'IPを指定する場合はポートが必須です',
    'The Proxy field is required when no IP is set': 'IPを指定しない場合はプロキシが必須です',
    'The Proxy Port field is required when Proxy is set':
      'プロキシを指定する場合はプロキシのポートが必須です',
    'Please provide "isLeft" key with value true or false since Game type is one of [%{ids}]':
      'ゲームタイプが [%{ids}] のいずれかのため、キー "isLeft" に true または false を指定してください',
    'The Email field is required to confirm login by e-mail':
      'ログインをメールで確認するには、メールアドレスが必須です',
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
    'You have no access to this page': 'このページへのアクセス権がありません',
    'Only an Admin may do this': 'この操作は管理者のみ実行できます',
    'The last Admin cannot be removed, disabled or given another role':
      '最後の管理者は削除、無効化、ロール変更ができません',
    // Calls that fail
    'The server could not be reached. Check your connection and try again.':
      'サーバーに接続できません。接続を確認して、もう一度お試しください。',
    'The server did not answer with JSON. Check "apiUrl" in config.json.':
      'サーバーの応答がJSONではありません。config.json の "apiUrl" を確認してください。',
    'The request failed (HTTP %{n}).': 'リクエストに失敗しました（HTTP %{n}）。',
    'The server did not answer in time.': 'サーバーが時間内に応答しませんでした。',
    'The server did not answer in time. It may or may not have been done.':
      'サーバーが時間内に応答しませんでした。実行されたかどうかは不明です。',
    'The server did not answer %{path} with a list.':
      'サーバーの %{path} の応答が一覧ではありません。',
    'The server gave an answer that makes no sense.': 'サーバーの応答を解釈できません。',
    'The game back end gave an answer that makes no sense.':
      'ゲームバックエンドの応答を解釈できません。',
    'This needs a game back end, and PITBOSS_GAME_URL is not set':
      'ゲームバックエンドが必要ですが、PITBOSS_GAME_URL が設定されていません',
    'It may have been done all the same, so check before you try again.':
      '実行されている可能性があります。再試行の前に確認してください。',
    'Nothing was done.': '何も実行されていません。',
    // Writes that the server refuses
    'Another %{label} already has %{what}': '別の%{label}ですでに使われています：%{what}',
    'This %{label} cannot be removed. It is used by %{names}.':
      'この%{label}は削除できません。使用元：%{names}。',
    'This %{label} would be outside your tables or operators':
      'この%{label}は担当のテーブルまたはオペレーターの範囲外になります',
    'Someone else changed this %{label} since you opened it. Open it again to see their change.':
      '開いた後に、他のユーザーがこの%{label}を変更しました。開き直して確認してください。',
    'The data has changed since the preview. Nothing was saved.':
      'プレビュー後にデータが変わりました。何も保存されていません。',
    'A grant cannot be undone. Cancel it on its page, if the provider allows that':
      '付与は元に戻せません。プロバイダーが対応していれば、そのページで取り消してください',
    'A password change cannot be undone. Set a new password instead':
      'パスワードの変更は元に戻せません。新しいパスワードを設定してください',
    'A command cannot be undone. Give the opposite one instead, if there is one':
      'コマンドは元に戻せません。逆のコマンドがあれば、それを実行してください',
    'A deploy cannot be undone. Undo the translations, and deploy again':
      '公開は元に戻せません。翻訳を元に戻してから、もう一度公開してください',
    'This is an event, and cannot be undone': 'これはイベントのため、元に戻せません',
    'The server made this change by itself, so it cannot be undone':
      'サーバーが自動で行った変更のため、元に戻せません',
    'This was already undone, by entry %{n}': 'エントリ %{n} ですでに元に戻されています',
    'Undo would overwrite a later change: %{changes}. Undo that first.':
      '後の変更が上書きされます：%{changes}。先にそちらを元に戻してください。',
  },
};
