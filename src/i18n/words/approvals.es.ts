export default {
  'hold.needed': 'Una segunda persona debe aprobarlo. %{clauses}.',
  'hold.always': 'La regla de aprobación %{id} retiene estos cambios en «%{label}»',
  'hold.rows':
    'La regla de aprobación %{id} retiene los cambios en «%{label}» a partir de %{limit} filas en una hora',
  'hold.cost':
    'La regla de aprobación %{id} retiene los cambios en «%{label}» a partir de %{limit} EUR en una hora',
  'hold.maximum':
    'La regla de aprobación %{id} retiene los cambios en «%{label}» a partir de un máximo de %{limit} EUR',
  'hold.unvalued':
    'La regla de aprobación %{id} retiene los cambios en «%{label}» a partir de %{limit} EUR, y el valor de este no se puede calcular',
  'hold.rule': 'Cambiar o eliminar una regla de aprobación siempre se retiene',
  'hold.approver':
    'Mientras haya reglas de aprobación, se retiene nombrar administradores o aprobadores',
  'hold.enabled':
    'Mientras haya reglas de aprobación, se retiene reactivar a un administrador o aprobador',
  'hold.identity':
    'Mientras haya reglas de aprobación, se retiene cambiar la contraseña, el correo, el segundo factor o la identidad de inicio único de otro aprobador',
  'hold.revert': 'Su reversión necesita aprobación. %{cause}',
  'role.holders': 'Esto convierte en aprobadores a quienes tienen el rol: %{items}',
  'rule.noPage': 'No hay ninguna página %{page} en la que se pueda cambiar algo',
  'rule.noVerb':
    'Ninguno de estos cambios se puede hacer en «%{label}», así que la regla no retendría nada',
  'rule.tooFew':
    'Una regla necesita al menos dos personas que puedan aprobar, y «%{label}» tiene %{count}. Primero cree otro administrador, o dé a alguien Ver y Aprobar allí',
  'later.tooSoon': '%{name} debe ser al menos 1 segundo posterior a ahora',
  'later.revertFirst': 'La reversión debe ser posterior al cambio',
  'later.noRevert': 'Esto no admite una hora de reversión. %{cause}',
  'later.nothing': 'No cambiaría nada, así que no hay nada que aprobar ni programar',
  'later.tooMany':
    'Una persona puede tener como máximo %{limit} solicitudes abiertas. Retire una primero',
  'step.missing': 'No existe esa solicitud',
  'step.own': 'No puede aprobar, rechazar ni revisar su propia solicitud',
  'step.notApprover':
    'Esto requiere el permiso Aprobar en «%{label}» y acceso a todo lo que cambia la solicitud',
  'step.notAuthor': 'Solo su autor puede hacerlo',
  'step.ownRevert': 'Se aprobó junto con su reversión, así que solo otro aprobador puede retirarla',
  'step.state': 'Estado de esta solicitud: %{label}',
  'step.stateBecause': 'Estado de esta solicitud: %{label}. %{cause}',
  'step.started': 'Esta solicitud se está ejecutando ahora mismo',
  'step.noOverride': 'Aquí no hay ningún cambio forzado que revisar',
  'step.needsReason': 'Indique un motivo',
  'step.noOverriding':
    'Un cambio en las reglas o en los aprobadores no se puede forzar. Requiere una segunda persona o la línea de comandos del servidor',
  'step.renewed': 'Ya se propuso de nuevo, como solicitud %{id}',
  'step.forgotten': 'Lo que solicitaba ya no se conserva. Haga el cambio de nuevo',
  'stale.changed': 'Los registros han cambiado desde la vista previa',
  'stale.lostRight': 'Su autor ya no tiene permiso para hacer este cambio',
  'stale.held': 'Las reglas de aprobación, o lo que ven en ella, han cambiado. %{cause}',
  'stale.refused': 'Ahora se rechazaría. %{cause}',
  'stale.noOperation': 'Esta versión no tiene la operación %{name}',
  'missed.unapproved': 'Nadie la aprobó antes de su hora',
  'missed.late': 'El servidor no pudo ejecutarla en los %{minutes} minutos siguientes a su hora',
  'revert.started': '%{user} lo abrió o reanudó después',
  'revert.heldByOther': '%{user} también lo detuvo, en la entrada de auditoría %{entry}',
  'revert.wasStopped': 'No fue esta solicitud la que lo detuvo',
  'request.collides':
    'Una solicitud aún debe cambiar o revertir %{count} de estos registros. Tras este cambio quedaría obsoleta, o su reversión los dejaría como están',
  'revert.foreseen': 'Tal como están las cosas, su reversión lo dejará detenido. %{cause}',
  'revert.restored':
    'Los datos se restauraron después desde una copia, así que su estado se desconoce',
  words: {
    Edit: 'Editar',
    'Approval Rules': 'Reglas de aprobación',
    'approval rule': 'regla de aprobación',
    Requests: 'Solicitudes',
    Page: 'Página',
    Changes: 'Cambios',
    'From rows': 'A partir de filas',
    'From value (EUR)': 'A partir del valor (EUR)',
    "One person's changes within an hour count together. With neither this nor a value, every change is held.":
      'Los cambios de una persona en una hora se suman. Sin esto ni un valor, se retienen todos los cambios.',
    "The cost of an hour's grants, or a limit's new maximum. A change that has no such value is always held.":
      'El coste de las asignaciones de una hora, o el nuevo máximo de un límite. Un cambio sin tal valor siempre se retiene.',
    'Request #%{id} waits for approval. Nothing has changed yet.':
      'La solicitud n.º %{id} espera aprobación. Aún no ha cambiado nada.',
    'Scheduled as request #%{id}. Nothing has changed yet.':
      'Programado como solicitud n.º %{id}. Aún no ha cambiado nada.',
    'Open the request': 'Abrir la solicitud',
    Operation: 'Operación',
    'Done. Request #%{id} will take it back at %{time}.':
      'Hecho. La solicitud n.º %{id} lo revertirá el %{time}.',
    Reference: 'Referencia',
    'Run at': 'Ejecutar el',
    'Revert at': 'Revertir el',
    waiting: 'en espera',
    scheduled: 'programada',
    applied: 'aplicada',
    reverted: 'revertida',
    rejected: 'rechazada',
    withdrawn: 'retirada',
    stale: 'obsoleta',
    missed: 'no ejecutada',
  },
};
