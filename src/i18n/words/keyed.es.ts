export default {
  // react-admin's own texts
  'ra.action.sort': 'Ordenar',
  'ra.action.select_all': 'Seleccionar todo',
  'ra.action.select_row': 'Seleccionar esta fila',
  'ra.sort.sort_by': 'Ordenar de forma %{order}',
  'ra.sort.ASC': 'ascendente',
  'ra.sort.DESC': 'descendente',
  // Where the same English means something else
  'resources.dealers.fields.name': 'Nombre',
  'resources.dealers.columns.name': 'Nombre',
  'resources.dealers.filters.name': 'Nombre',
  'resources.sources.fields.player': 'Reproductor',
  'freeSpins.inputs.value': 'Importe',
};
