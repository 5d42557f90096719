export default {
  limitsPreview: {
    apply: 'Aplicar',
    back: 'Volver',
    planning: 'Calculando qué cambiaría…',
    applying: 'Guardando…',
    uploading: 'Subiendo… %{percent} %',
    unsaved: 'No se guarda nada hasta que pulse Aplicar.',
    renewed:
      'Los datos cambiaron desde la vista previa, así que no se guardó nada. Esta es la nueva vista previa.',
    nothing: 'No cambiaría nada.',
    noLimitChanges: 'No cambiaría ningún límite.',
    counts: { created: 'Por crear', updated: 'Por modificar', removed: 'Por eliminar' },
    outcomes: { created: 'Crear', updated: 'Modificar', removed: 'Eliminar' },
    unchanged:
      '%{count} límite ya tiene estos valores. |||| %{count} límites ya tienen estos valores.',
    kept: '%{count} límite tiene otros valores y se conserva, porque «Sobrescribir existentes» está desactivado. |||| %{count} límites tienen otros valores y se conservan, porque «Sobrescribir existentes» está desactivado.',
    missing:
      'Se omite %{count} destino, porque el origen no tiene límite para él. |||| Se omiten %{count} destinos, porque el origen no tiene límite para ellos.',
    warned: '%{count} límite tiene una advertencia. |||| %{count} límites tienen una advertencia.',
    unlisted:
      'Hay %{count} límite más, contado arriba pero no listado. |||| Hay %{count} límites más, contados arriba pero no listados.',
    acknowledge: 'Lo he leído y quiero continuar',
    typeCount: 'Escriba %{count} para confirmar',
    removalIsFinal:
      'Se eliminará %{smart_count} límite. |||| Se eliminarán %{smart_count} límites.',
    changes: 'Cambios',
    expandAll: 'Ver todos los valores',
    collapseAll: 'Ocultar valores',
    limits: '%{count} límite |||| %{count} límites',
    operators: '%{count} operadores',
    tables: '%{count} mesas',
    andMore: 'y %{count} más',
    none: 'ninguno',
    name: 'Nombre',
    template: 'Plantilla',
  },
};
