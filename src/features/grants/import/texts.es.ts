export default {
  grantImport: {
    importFailed: 'Importar solo las fallidas',
    title: 'Importar giros gratis de %{provider}',
    template: 'Descargar plantilla',
    results: 'Descargar resultados',
    hint: 'Las horas son UTC. Puede revisar y corregir cada fila antes de enviar nada.',
    done: 'Importación completada',
    doneWithErrors: 'Importación completada con errores; revise las líneas fallidas',
    reading: 'Leyendo el archivo…',
    checking: 'Comprobando filas (%{count})…',
    checkAgain: 'Comprobar de nuevo',
    unchecked: 'No se pudieron comprobar las filas. %{cause}',
    sending: 'Enviando…',
    delivering: '%{done} de %{count} listas. La entrega continúa aunque cierre esta ventana.',
    waiting: 'Esperando para reintentar: %{cause}',
    noNews: 'No se pudo cargar el progreso. %{cause}',
    lost: 'No se sabe si se aceptaron las filas. Reintente para ver el resultado: nadie cobra dos veces. %{cause}',
    leaveQuestion: 'Puede que las filas ya se hayan otorgado. ¿Salir sin el resultado?',
    leave: 'Salir',
    titleLines:
      'La línea %{list} está encima del encabezado y no se importa. |||| Las líneas %{list} están encima del encabezado y no se importan.',
    unusedColumns: 'La columna %{list} no se usa. |||| Las columnas %{list} no se usan.',
    unknown:
      '%{count} fila puede haberse otorgado o no, y no se reenvía. |||| %{count} filas pueden haberse otorgado o no, y no se reenvían.',
    settle: 'Consulte al proveedor y resuélvalo después con Revisar en esta página.',
    lookUp: 'Averígüelo antes de volver a importar.',
    unclear: 'No llegó una respuesta clara',
    sentBefore: 'Se envió con un archivo anterior',
    sameAs: 'Igual que la línea %{line}',
    revealFirst: 'Muestre la línea para revisarla',
    goOver: 'Corrija sus celdas y luego acéptela',
    doubts: {
      notice:
        '%{count} fila está retenida porque su ID podría no ser el del jugador previsto. |||| %{count} filas están retenidas porque sus ID podrían no ser los de los jugadores previstos.',
      offer: 'Confirmar los ID…',
      question:
        '¿Usar %{count} ID tal como está escrito? |||| ¿Usar %{count} ID tal como están escritos?',
      warning:
        'Las hojas de cálculo quitan los ceros iniciales y redondean los números largos. Un ID cambiado paga a otro jugador.',
      confirm: 'Los ID son correctos',
    },
    afterRestore: {
      notice:
        'Tras restaurar una copia de seguridad, no se sabe si %{count} fila ya se otorgó. Queda excluida. |||| Tras restaurar una copia de seguridad, no se sabe si %{count} filas ya se otorgaron. Quedan excluidas.',
      offer: 'Otorgar de todos modos…',
      question: '¿Otorgar %{count} fila? |||| ¿Otorgar %{count} filas?',
      warning:
        'Consulte antes al proveedor. Quien lo haya recibido después de hacerse la copia lo recibirá otra vez.',
      confirm: 'Otorgar',
    },
    repeats: {
      notice:
        '%{count} fila ya se otorgó y queda excluida. |||| %{count} filas ya se otorgaron y quedan excluidas.',
      offer: 'Otorgar de nuevo…',
      question:
        '¿Otorgar %{count} fila por segunda vez? |||| ¿Otorgar %{count} filas por segunda vez?',
      warning: 'Cada uno de estos jugadores recibirá lo mismo otra vez.',
    },
    rows: 'Filas del archivo',
    line: 'Línea',
    cell: '%{column}, línea %{line}',
    accept: 'Aceptar la línea %{line}',
    remove: 'Quitar la línea %{line}',
    restore: 'Restaurar la línea %{line}',
    show: 'Filas que mostrar',
    filters: {
      all: 'Todas (%{count})',
      rejected: 'Rechazadas (%{count})',
      duplicates: 'Duplicadas (%{count})',
      unknown: 'Desconocidas (%{count})',
    },
    statuses: {
      requested: 'Solicitada',
      checking: 'Sin comprobar',
      ready: 'Lista',
      rejected: 'Rechazada',
      duplicate: 'Duplicada',
      repeat: 'Excluida',
      removed: 'Quitada',
      granted: 'Otorgada',
      failed: 'Fallida',
      unknown: 'Desconocida',
    },
    totals: {
      toGrant: 'Por otorgar',
      granted: 'Otorgado',
      repeats: 'Otra vez',
      rows: '%{count} fila |||| %{count} filas',
      spins: '%{count} giro |||| %{count} giros',
      noCost: 'el coste depende del nivel de apuesta',
    },
  },
};
