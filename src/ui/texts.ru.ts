export default {
  ui: {
    product: 'Pitboss',
    cancel: 'Отмена',
    closeDialog: 'Закрыть окно',
    dismiss: 'Скрыть',
    notifications: 'Уведомления',
    reason: 'Причина (необязательно)',
    reasonHint: 'Сохраняется в журнале аудита',
    addReason: 'Указать причину',
    chooseFile: 'Выбрать файл .csv',
    select: { open: 'Открыть', close: 'Закрыть', clear: 'Очистить', noOptions: 'Нет вариантов' },
    copied: 'Скопировано в буфер обмена',
    copyFailed: 'Браузер не разрешил копирование',
  },
};
