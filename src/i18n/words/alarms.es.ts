export default {
  'alarm.secondThreshold': 'Esto ya tiene un umbral. Cambie ese',
  'alarm.missing': 'Esa alarma no existe',
  'alarm.taken': '%{user} ya ha atendido esta alarma',
  'alarm.engine': 'No se pueden leer los estados. %{cause}',
  'alarm.croupiers': 'No se pueden leer los crupieres. %{cause}',
  'alarm.frozen':
    'El back end del juego responde, pero no ha terminado ninguna ronda en ninguna mesa',
  'alarm.aggregator': 'El agregador %{url} no responde',
  'alarm.stuck': '%{name} (%{tableId}) está atascada en la ronda %{round}',
  'alarm.croupier': '%{name} (%{tableId}) está abierta sin crupier',
  'alarm.stillOpen': 'Se ordenó cerrar %{name} (%{tableId}), pero está abierta',
  'alarm.stillClosed': 'Se ordenó abrir %{name} (%{tableId}), pero está cerrada',
  'alarm.mail':
    'No se pudo enviar un correo, así que puede que no lleguen los códigos de acceso ni los enlaces de recuperación. La causa: %{cause}',
  'alarm.grantsStuck': '%{label}: hay asignaciones en espera que no se entregan',
  'alarm.grantsUnknown':
    '%{label}: se desconoce si llegaron algunas asignaciones. Pregunte al proveedor y resuélvalas',
  'alarm.rates':
    'Tipos de cambio automáticos desactualizados: %{count}. El más antiguo es %{code}, del %{day}',
  'alarm.disk': 'El disco se está quedando sin espacio: quedan %{free} GB libres',
  'alarm.diskAdvice':
    'Conserve el chat y los registros menos días (PITBOSS_RETENTION_DAYS), lleve las copias de seguridad a otro lugar o amplíe el disco',
  'alarm.database': 'La base de datos se está quedando sin espacio: quedan %{free} GB libres',
  'alarm.databaseAdvice':
    'Conserve el chat y los registros menos días (PITBOSS_RETENTION_DAYS), o amplíe su disco y aumente PITBOSS_DATABASE_ROOM_GB',
  'alarm.daysLeft':
    'Los datos crecen %{perDay} GB al día. Días completos que quedan a ese ritmo: %{days}',
  'alarm.growing':
    'La base de datos ocupa %{used} GB y crece %{perDay} GB al día. Para recibir un aviso antes de que se llene, indique en PITBOSS_DATABASE_ROOM_GB el espacio del que dispone',
  'alarm.signIn':
    '%{failures} inicios de sesión fallidos seguidos de %{user}; el último desde %{address}',
  words: {
    Alarms: 'Alarmas',
    'Alarm Thresholds': 'Umbrales de alarma',
    'alarm threshold': 'umbral de alarma',
    Kind: 'Tipo',
    Seconds: 'Segundos',
    'Game back end': 'Back end del juego',
    'Stuck round': 'Ronda atascada',
    'No dealer': 'Sin crupier',
    'Not as ordered': 'Orden incumplida',
    Grants: 'Asignaciones',
    'Stale rates': 'Tipos de cambio desactualizados',
    Disk: 'Disco',
    'A round needs at least 10 seconds': 'Una ronda necesita al menos 10 segundos',
    'Harm flag': 'Aviso de riesgo',
    'Failed sign-ins': 'Inicios de sesión fallidos',
    Channel: 'Canal',
    Needed: 'Necesario',
    'Not needed': 'No necesario',
    'For the alarms. Left empty, one is needed unless the name says Automatic.':
      'Para las alarmas. Si se deja en blanco, hace falta uno salvo que el nombre diga Automatic.',
    'Left empty, it holds for all the others.': 'Si se deja en blanco, vale para todos los demás.',
    'How long the trouble must last before the alarm is raised.':
      'Cuánto debe durar el problema para que salte la alarma.',
  },
};
