export default {
  ui: {
    product: 'Pitboss',
    cancel: 'Отмена',
    dismiss: 'Скрыть',
    notifications: 'Уведомления',
    reason: 'Причина (необязательно)',
    reasonHint: 'Сохраняется в журнале аудита',
    addReason: 'Указать причину',
    chooseFile: 'Выбрать файл .csv',
    copied: 'Скопировано в буфер обмена',
    copyFailed: 'Браузер не разрешил копирование',
  },
};
