export default {
  limitsCompare: {
    title: 'Comparar límites',
    withOperator: 'Con un operador',
    withTemplate: 'O con una plantilla',
    swap: 'Intercambiar los lados',
    prompt:
      'Elija un operador, y otro operador o una plantilla, para ver en qué difieren sus límites.',
    none: 'No hay ninguna diferencia.',
    same: '%{count} límite es igual. |||| %{count} límites son iguales.',
    only: 'Mostrar solo',
    kinds: { different: 'Otros valores', missing: 'Solo %{other}', extra: 'Solo %{own}' },
    differences: 'Diferencias',
    limit: 'Límite',
    amount: 'Importe',
    noLimit: 'Sin límite definido',
    moreAmounts: '%{count} más',
    changes: '%{own} recibe los límites de %{other}',
    removeExtra: 'Eliminar también los límites que solo tiene %{own}',
    match: 'Igualarlos',
    matchTicked: 'Igualar %{count}',
  },
};
