export default {
  softswissCurrencies: { import: 'xml/json ファイルをインポート' },
};
