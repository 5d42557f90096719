export default {
  later: {
    open: 'Programar…',
    schedule: 'Programar',
    ask: 'Pedir aprobación',
    unsaved: 'Nada cambia hasta que se apruebe.',
    weekend: 'Próximo fin de semana',
    undo: {
      runAt: 'Ejecutar el',
      revertAt: 'Revertir el',
    },
    close: {
      runAt: 'Cerrar el',
      revertAt: 'Reabrir el',
    },
    pause: {
      runAt: 'Pausar el',
      revertAt: 'Reanudar el',
    },
    blank: {
      runAt: 'Vacío: de inmediato',
      revertAt: 'Vacío: se mantiene',
    },
    yourTime: 'Su hora: %{time}',
    incomplete: 'Escriba la fecha y la hora completas',
    past: 'Esa hora ya ha pasado. Las horas son UTC',
    backwards: 'Debe ser posterior a la primera hora',
    request: 'Solicitud n.º %{id}',
    marks: {
      waiting: 'Un cambio en este registro espera aprobación',
      scheduled: 'Hay un cambio programado en este registro',
      reverting: 'Se revertirá un cambio en este registro',
      keeps: 'Si lo cambia aquí, puede que la reversión lo deje como está.',
      outdates: 'Guardar aquí puede dejarlo obsoleto.',
    },
  },
};
