export default {
  ui: {
    product: 'Pitboss',
    cancel: 'Cancelar',
    dismiss: 'Cerrar aviso',
    notifications: 'Notificaciones',
    reason: 'Motivo (opcional)',
    reasonHint: 'Queda en el registro de auditoría',
    addReason: 'Añadir un motivo',
    chooseFile: 'Elegir un archivo .csv',
    copied: 'Copiado al portapapeles',
    copyFailed: 'El navegador no permitió copiar',
  },
};
