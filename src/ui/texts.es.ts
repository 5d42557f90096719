export default {
  ui: {
    product: 'Pitboss',
    cancel: 'Cancelar',
    closeDialog: 'Cerrar el diálogo',
    dismiss: 'Cerrar aviso',
    notifications: 'Notificaciones',
    reason: 'Motivo (opcional)',
    reasonHint: 'Queda en el registro de auditoría',
    addReason: 'Añadir un motivo',
    chooseFile: 'Elegir un archivo .csv',
    select: { open: 'Abrir', close: 'Cerrar', clear: 'Borrar', noOptions: 'Sin opciones' },
    copied: 'Copiado al portapapeles',
    copyFailed: 'El navegador no permitió copiar',
  },
};
