export default {
  dealers: {
    ongoing: '継続中',
    barcodePlaceholder: '0-*',
    chooseRole: 'ディーラーか閲覧者を選択してください',
    chooseTable: 'テーブルを1つ以上選択してください',
    tablesFailed: 'テーブルを読み込めませんでした：%{cause}',
    uploadFailed: '写真をアップロードできませんでした',
    noPhotoPath: 'サーバーから写真の保存先が返されませんでした',
    badge: 'バッジ',
    print: '印刷',
    barcode: 'バーコード %{code}',
    noBarcode: 'このディーラーにはバーコードがありません。編集して設定してください。',
    badBarcode: 'バーコードに使えるのは半角の英数字と記号のみです。',
  },
};
