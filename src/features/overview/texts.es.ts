export default {
  overview: {
    updated: 'Actualizado a las %{time} UTC',
    leftOut: 'No se pudo leer. Puede que ya no tenga acceso a su página.',
    on: 'Sí',
    off: 'No',
    showAll: 'Mostrar todo (%{count})',
    showFewer: 'Mostrar menos',
    noCards: 'El resumen reúne datos de otras páginas y no tiene acceso a ninguna de ellas.',
    handover: {
      title: 'Relevo',
      none: 'Aún no hay ninguna nota.',
      write: 'Escribir una nota',
      earlier: 'Notas anteriores',
      note: 'Nota',
      tableIds: 'Mesas %{ids}',
      operatorIds: 'Operadores %{ids}',
      newer: 'Mientras tanto se escribió una nota más reciente:',
      open: 'Sigue pendiente',
      alarms: 'Alarmas',
      flags: 'Avisos del chat',
      closed: 'Mesas cerradas',
      requests: 'Solicitudes en espera',
    },
    tables: {
      count: {
        open: 'abiertas',
        closed: 'cerradas',
        unknown: 'sin datos',
      },
    },
    aggregators: {
      active: 'de %{all} activos',
    },
    unlimited: {
      title: 'Mesas sin límites',
      some: 'Ningún operador tiene límites en estas mesas.',
      none: 'Todas las mesas tienen límites.',
      state: 'Sin límites',
    },
    rates: {
      title: 'Tipos de cambio desactualizados',
      some: 'Tipos automáticos con más de %{days} días.',
      none: 'Ningún tipo automático tiene más de %{days} días.',
      noAuto: 'Ninguna moneda tiene tipo automático.',
    },
    grants: {
      title: 'Asignaciones sin entregar',
      some: 'Las rechazadas cuentan durante %{hours} horas.',
      none: 'No hay giros ni fichas gratis en espera.',
      count: '%{count} asignación |||| %{count} asignaciones',
      noneOfThese: 'No hay ninguna en espera en sus páginas.',
      only: 'Solo se cuentan: %{names}',
      campaigns: '%{count} campaña |||| %{count} campañas',
    },
    changes: {
      title: 'Últimos cambios',
      none: 'No hay cambios recientes.',
    },
    firstSteps: 'Primeros pasos',
    intro: 'Cada paso se marca solo al completarlo.',
    progress: 'Completados: %{done} de %{all}.',
    done: 'Hecho',
    start: 'Empezar',
    hide: 'Ocultar',
    steps: {
      operators: {
        title: 'Añada un operador',
        why: 'La marca de casino cuyos jugadores llegan a sus mesas.',
      },
      tables: {
        title: 'Añada una mesa',
        why: 'Asígnele un ID, un nombre y un tipo de juego.',
      },
      sources: {
        title: 'Añada una fuente',
        why: 'El equipo del estudio que alimenta una mesa. Vincúlelo a la suya.',
      },
      limits: {
        title: 'Defina los límites de apuesta',
        why: 'Uno por operador, mesa y moneda. Los valores predeterminados ya vienen puestos.',
      },
      dealers: {
        title: 'Añada un crupier',
        why: 'Elija sus mesas e imprima su credencial.',
      },
      users: {
        title: 'Añada a un compañero',
        why: 'Con una cuenta para cada uno, la auditoría muestra quién hizo qué.',
      },
      game: {
        title: 'Conecte el servidor de juego',
        why: 'Defina PITBOSS_GAME_URL y PITBOSS_PLATFORM_KEY y reinicie. Consulte docs/integration.md.',
      },
    },
  },
};
