export default {
  selection: {
    title: 'Filas seleccionadas',
    row: 'Seleccionar %{name}',
    page: 'Seleccionar esta página',
    clear: 'Quitar la selección',
    all: 'Seleccionar los %{count}',
    allMatching: 'Seleccionar los %{count} que coinciden',
    allSelected: 'Seleccionados los %{count} que coinciden',
    filterFirst: 'Para seleccionar más de los %{count} a la vez, filtre la lista',
    editTitle: 'Editar %{count} registro |||| Editar %{count} registros',
    removeTitle: 'Eliminar %{count} registro |||| Eliminar %{count} registros',
    addField: 'Añadir un campo que cambiar',
    othersStay: 'Los demás campos no cambian',
    replacedWhole: 'En cada registro se sustituye el valor entero',
    emptyClears: 'Un campo que deje vacío se borra',
    unchanged: '%{count} registro no cambia. |||| %{count} registros no cambian.',
  },
  importer: {
    button: 'Importar',
    title: 'Importar: %{name}',
    about:
      'Una fila cuyo campo %{key} ya existe cambia ese registro, en las columnas que tenga el archivo. Cualquier otra fila crea uno. Si una fila es errónea, no se importa nada.',
    template: 'Plantilla',
    unknown: 'No se reconocieron estas columnas. Elija un campo para cada una, u omítala.',
    known: 'Se reconoció %{count} columna |||| Se reconocieron %{count} columnas',
    leaveOut: 'Omitir',
    leaveOutRest: 'Omitir las demás',
    unused: 'No se usan estas columnas: %{names}',
    badRows:
      'No se importó nada. Corrija %{count} fila y vuelva a elegir el archivo. |||| No se importó nada. Corrija %{count} filas y vuelva a elegir el archivo.',
    cause: 'Causa',
  },
};
