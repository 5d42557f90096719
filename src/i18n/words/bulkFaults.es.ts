export default {
  'bulk.keysOrFilter': 'Indique "keys" o "filter", pero no ambos',
  'bulk.setOrRemove': 'Indique "set", con al menos un campo, o "remove": true',
  'bulk.badKeys': '"keys" debe ser una lista con al menos una clave',
  'bulk.emptyFilter': 'El filtro está vacío y abarcaría todos los registros',
  'bulk.badFilter': 'El filtro "%{name}" no existe o está en blanco',
  'bulk.tooMany': 'Se pueden cambiar como máximo %{limit} registros a la vez',
  'bulk.noUndo':
    'Con todo lo que conlleva, este cambio es demasiado grande para deshacerlo. Hágalo por partes',
  'bulk.noCreate': 'Aquí no se puede crear: %{noun}',
  'bulk.noUpdate': 'Aquí no se puede cambiar: %{noun}',
  'bulk.noRemove': 'Aquí no se puede eliminar: %{noun}',
  'bulk.readOnly': 'El campo %{field} no se puede modificar',
  'bulk.password':
    'El campo %{field} de un registro existente solo se puede cambiar en su formulario, ya que no se puede deshacer',
  'bulk.secret':
    'Solo quien puede ver los secretos puede cambiarlos en una importación o una edición en lote',
  'bulk.claimedTwice': 'El campo %{field} contiene %{value}, que también se asigna a otro registro',
  'import.refused': 'No se importó nada. %{cause}',
  'import.inColumn': 'Columna "%{name}": %{cause}',
  'import.badColumns':
    '"columns" debe ser un objeto JSON de encabezados, cada uno con un campo o null',
  'import.badWords':
    '"words" debe ser un objeto JSON de palabras inglesas, cada una con una lista de textos',
  'import.unknownColumns':
    'No se conoce ningún campo para las columnas %{names}. Cámbieles el nombre o asígnelas en "columns"',
  'import.sameField': 'Las columnas "%{first}" y "%{second}" definen ambas el campo %{field}',
  'import.noColumns': 'El archivo no tiene ninguna columna que se pueda importar',
  'import.repeatedKey': 'La línea %{line} trata del mismo registro (%{noun})',
  'import.badId': 'Un registro nuevo solo puede conservar un id de 1 a %{limit}',
  'import.twinsId': 'El id %{id} ya pertenece a otro registro (%{noun})',
  'import.newIds':
    'Los ids de estas líneas están en uso, así que sus registros reciben otros nuevos: %{lines}',
  'import.losesSecret':
    'El campo %{field} perdería un secreto que contiene. Cámbielo en su formulario',
  'import.manyPasswords': 'Un archivo puede definir como máximo %{limit} contraseñas',
  'cell.value': '"%{value}" %{cause}',
  'cell.notYesOrNo': 'no es ni sí ni no',
  'cell.noChoice': 'no es ninguno de estos: %{names}',
  'cell.noRecord': 'no corresponde a ningún registro (%{noun})',
  'cell.severalNamed': 'puede referirse a varios. Escriba uno de estos: %{names}',
  'cell.unclearList':
    'puede ser una entrada o varias. Escriba la lista como JSON, por ejemplo [1, 2]',
  'cell.notJson': 'no se puede leer como JSON: %{cause}',
  'cell.notObject': 'no es un objeto JSON',
};
