export default {
  // react-admin's own texts
  'ra.action.sort': 'Ordenar',
  'ra.action.select_all': 'Seleccionar todo',
  'ra.action.select_row': 'Seleccionar esta fila',
  'ra.sort.sort_by': 'Ordenar de forma %{order}',
  'ra.sort.ASC': 'ascendente',
  'ra.sort.DESC': 'descendente',
  // Declared actions
  'resources.users.actions': {
    'end-sign-ins': {
      label: 'Cerrar sesiones',
      confirm: '¿Cerrar todas las sesiones de %{name}?',
      hint: 'Se cierra su sesión en todas partes y puede volver a iniciarla.',
      done: 'Sesiones cerradas',
    },
    'reset-authenticator': {
      label: 'Restablecer autenticador',
      confirm: '¿Restablecer el autenticador de %{name}?',
      hint: 'Sus códigos y los de recuperación dejan de funcionar, y se cierran todas sus sesiones. Asegúrese de quién lo está pidiendo.',
      done: 'Autenticador restablecido',
    },
  },
  'resources.operators.actions.sync-all': {
    label: 'Sincronizar todos',
    hint: 'Añade los operadores del motor que falten y actualiza el nombre, el secreto y las URL de los demás',
  },
  // Where the same English means something else
  'resources.dealers.fields.name': 'Nombre',
  'resources.dealers.columns.name': 'Nombre',
  'resources.dealers.filters.name': 'Nombre',
  'resources.sources.fields.player': 'Reproductor',
  'freeSpins.inputs.value': 'Importe',
};
