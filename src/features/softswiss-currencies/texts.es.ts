export default {
  softswissCurrencies: { import: 'Importar archivo xml/json' },
};
