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
  },
  firstHour: {
    title: 'La primera hora',
    intro:
      'Cada paso se marca solo cuando ha funcionado. En el servidor, «pitboss doctor» comprueba toda la instalación.',
    progress: 'Completados: %{done} de %{all}.',
    done: 'Hecho',
    skipped: 'Omitido',
    skip: 'Omitir este paso',
    unskip: 'Retomar este paso',
    hide: 'Ocultar la guía',
    show: 'Mostrar la guía',
    records: {
      title: 'Migre o cree sus registros',
      todo: 'Si tiene un back office anterior, pruebe esto en el servidor antes de crear nada y luego ejecútelo sin --dry-run.',
      create: 'Si no, cree el primer registro en cada una de estas páginas, en este orden.',
      done: 'Hay operadores, mesas, fuentes, límites y crupieres.',
    },
    game: {
      title: 'Conecte el back end del juego',
      todo: 'Añada esto al entorno del servidor y reinícielo. Elija una clave de al menos 16 caracteres y dé la misma al back end del juego.',
      prove:
        'Su dirección está definida. El paso se completa cuando responde con los estados y los crupieres de las mesas.',
      done: 'El back end del juego ha respondido.',
    },
    mail: {
      title: 'Configure el correo',
      todo: 'Los enlaces de restablecimiento y las solicitudes de aprobación se envían por correo. Añada esto al entorno del servidor y reinícielo.',
      prove:
        'Hay un servidor de correo definido, pero aún no ha aceptado ningún mensaje. Cree un canal de alarma que envíe correo y pruébelo.',
      done: 'El servidor de correo ha aceptado un mensaje.',
    },
    signOn: {
      title: 'Configure el inicio de sesión único',
      todo: 'Si su empresa tiene un proveedor OpenID Connect, registre allí Pitboss con la URI de redirección %{uri}. Después añada esto al entorno del servidor y reinícielo.',
      prove:
        'Hay un proveedor definido, pero nadie ha entrado aún con él. Indique los grupos del inicio único de un rol y pida a uno de sus miembros que entre.',
      done: 'Alguien ha entrado a través de su proveedor.',
    },
    roles: {
      title: 'Asigne roles a sus compañeros',
      todo: 'Añada a un compañero como usuario y asígnele un rol en la pestaña Acceso. Pitboss incluye roles que usted puede cambiar.',
      done: 'Un compañero tiene un rol.',
    },
    rule: {
      title: 'Cree una primera regla de aprobación',
      todo: 'Haga que una segunda persona apruebe los cambios arriesgados, como los de límites. Una regla necesita dos personas que puedan aprobar, así que añada antes otro administrador o un aprobador.',
      done: 'Hay una regla de aprobación.',
    },
    backup: {
      title: 'Haga una copia de seguridad',
      todo: 'Ejecute esto en el servidor, con su usuario y sus ajustes, y prográmelo para cada noche. Si ha definido PITBOSS_SECRET_KEY, guárdela aparte de las copias.',
      done: 'Se ha completado una copia de seguridad.',
    },
  },
};
