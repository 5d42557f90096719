export default {
  limitsCompare: {
    title: 'リミットを比較',
    withOperator: '比較するオペレーター',
    withTemplate: 'またはテンプレート',
    swap: '左右を入れ替え',
    prompt:
      'オペレーターと、別のオペレーターまたはテンプレートを選ぶと、リミットの違いが表示されます。',
    none: '違いはありません。',
    same: '%{count}件のリミットが同一です。',
    only: '絞り込み',
    kinds: { different: '値が異なる', missing: '%{other} のみ', extra: '%{own} のみ' },
    differences: '相違点',
    limit: 'リミット',
    amount: '金額',
    noLimit: 'リミット未設定',
    moreAmounts: 'ほか%{count}件',
    changes: '%{own} に %{other} のリミットを適用',
    removeExtra: '%{own} にしかないリミットも削除する',
    match: '同じにする',
    matchTicked: '%{count}件を同じにする',
  },
};
