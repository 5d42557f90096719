export default {
  words: {
    Suspended: 'Suspendido',
    'Previous secret': 'Secreto anterior',
    'Previous secret valid until': 'Secreto anterior válido hasta',
    'Secret rotated': 'Secreto renovado',
    'Overlap in hours': 'Solapamiento en horas',
  },
  'operator.needsReason': 'Indique por qué se suspende el operador, en la cabecera X-Reason',
  'operator.suspended': '%{operator} está suspendido y no recibe asignaciones nuevas',
  'operator.grantWaits': 'Espera a que se reanude %{operator}',
  'operator.noOverlap': 'El operador no tiene un secreto anterior',
  'operator.secretEnded': 'Esto recuperaría un secreto ya anulado. Renueve el secreto otra vez',
  'operator.cutsOverlap':
    'El secreto anterior, de la última renovación, deja de funcionar de inmediato. Asegúrese de que el operador ya no lo usa',
  'operator.sameName': 'Ya hay otro operador llamado %{name}',
  'operator.sameWallet':
    'El campo %{field} es el de %{operator}. El dinero del nuevo operador iría a ese monedero',
  'operator.passingLimits':
    'Una solicitud aún debe cambiar o revertir %{count} de los límites que se copian. Las copias conservan sus importes actuales',
  'operator.tooLargeToUndo':
    'Con tantos límites no se puede deshacer en un paso. Elimine sus límites y después el operador',
  'ready.suspended': 'Está suspendido',
  'ready.wallet': 'Las cuatro direcciones del monedero están definidas',
  'ready.walletLacks': 'Faltan estas direcciones: %{field}',
  'ready.badAddress': '%{field}: %{cause}',
  'ready.secret': 'Tiene un secreto',
  'ready.noSecret': 'No tiene secreto',
  'ready.copy': 'El operador del motor tiene su nombre, secreto y direcciones',
  'ready.noCopy': 'No tiene operador del motor. «Sincronizar todos» lo añade',
  'ready.staleCopy':
    'El operador del motor tiene otro nombre, secreto o dirección. «Sincronizar todos» lo corrige',
  'ready.limits': 'Todas las mesas del lobby tienen un límite Default',
  'ready.noTables': 'Su lobby no tiene mesas',
  'ready.limitsLack': 'Mesas del lobby sin límite Default (%{count}): %{names}',
  'ready.rates': 'Ninguna moneda de sus límites tiene un tipo de cambio antiguo o ausente',
  'ready.ratesLack': 'Estos tipos de cambio faltan o tienen más de %{days} días: %{names}',
  'ready.providers': 'Todos los proveedores configurados tienen sus claves',
  'ready.noProviders': 'No hay proveedores configurados, así que no hace falta ninguna clave',
  'ready.noKey': 'Los ajustes de %{provider} no tienen clave',
  'wallet.notSet': 'No está definida',
  'wallet.reached': '%{who} es accesible',
  'wallet.notFound':
    '%{who} es accesible y respondió 404. Revise la ruta, aunque algunos monederos solo la reconocen en un POST',
};
