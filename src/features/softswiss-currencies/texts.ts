export default {
  softswissCurrencies: { import: 'Import xml/json file' },
};
