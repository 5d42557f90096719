export default {
  softswissCurrencies: { import: 'Импорт файла xml/json' },
};
