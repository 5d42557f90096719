export default {
  dealers: {
    ongoing: 'Продолжается',
    barcodePlaceholder: '0-*',
    chooseRole: 'Выберите: дилер или наблюдатель',
    chooseTable: 'Выберите хотя бы один стол',
    tablesFailed: 'Не удалось загрузить столы: %{cause}',
    uploadFailed: 'Не удалось загрузить фото',
    noPhotoPath: 'Сервер не сообщил, где сохранено фото',
    badge: 'Бейдж',
    print: 'Печать',
    barcode: 'Штрихкод %{code}',
    noBarcode: 'У этого дилера нет штрихкода. Задайте его в карточке дилера.',
    badBarcode: 'В штрихкоде допустимы только латинские буквы, цифры и знаки препинания.',
  },
};
