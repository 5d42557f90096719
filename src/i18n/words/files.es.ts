export default {
  words: {
    'Line %{n}: %{field}': 'Línea %{n}: %{field}',
    'The file is empty': 'El archivo está vacío',
    'The file has no rows': 'El archivo no tiene filas',
    'The file has no limits': 'El archivo no contiene límites',
    'The file has no terms': 'El archivo no contiene términos',
    'The file is larger than %{n} MB': 'El archivo supera los %{n} MB',
    'The file is neither XML nor JSON': 'El archivo no es XML ni JSON',
    'The file is damaged, or is not text in UTF-8, UTF-16 or Windows-1252':
      'El archivo está dañado o no es texto en UTF-8, UTF-16 o Windows-1252',
    'The file has more rows than one import can carry. Split it in two or more':
      'El archivo tiene más filas de las que admite una importación. Divídalo en dos o más',
    'The file reader could not be started. Reload the page and try again.':
      'No se pudo iniciar el lector de archivos. Recargue la página e inténtelo de nuevo.',
    'A file may have at most %{n} rows': 'Un archivo admite como máximo %{n} filas',
    'The header has no column %{name}': 'Al encabezado le falta la columna %{name}',
    'The header has the column "%{name}" twice': 'El encabezado repite la columna "%{name}"',
    'The header has %{n} columns, but this row has %{n2}':
      'El encabezado tiene %{n} columnas, pero esta fila tiene %{n2}',
    'A row needs %{n} columns, but this row has %{n2}':
      'Una fila necesita %{n} columnas, pero esta tiene %{n2}',
    'A quotation mark is not closed, or text follows the closing one':
      'Hay unas comillas sin cerrar, o texto tras las de cierre',
    'This row stands above the header': 'Esta fila está encima del encabezado',
    'Column %{n} has a value but no heading': 'La columna %{n} tiene valor pero no encabezado',
    'The key is empty': 'La clave está vacía',
    'The key "%{name}" is already on line %{n}': 'La clave "%{name}" ya está en la línea %{n}',
    // Currencies
    'The file lists no currencies. Each needs a "code", and a "name" or "toEUR"':
      'El archivo no contiene monedas. Cada una necesita "code", y "name" o "toEUR"',
    'It has no code': 'No tiene código',
    'It repeats line %{n}': 'Repite la línea %{n}',
    'Line %{n} gives %{code} other values': 'La línea %{n} da otros valores a %{code}',
    'A new currency needs a rate': 'Una moneda nueva necesita un tipo de cambio',
    "Its rate follows %{code}, so the file's is not used":
      'Su tipo de cambio sigue a %{code}, así que no se usa el del archivo',
    'Its rate follows %{code}': 'Su tipo de cambio sigue a %{code}',
    // Limits
    'line %{n}': 'línea %{n}',
    'The currency is empty': 'La moneda está vacía',
    'The column %{name} is not imported.': 'La columna %{name} no se importa.',
    'The header has no amount, such as table.min':
      'El encabezado no tiene ningún importe, como table.min',
    // Uploads
    'The file name "%{name}" %{label}': 'Nombre de archivo "%{name}": %{label}',
    'The directory "%{name}" %{label}': 'Directorio "%{name}": %{label}',
    'has an empty part': 'tiene una parte vacía',
    'holds a control character': 'contiene un carácter de control',
    'may not start or end with a dot or a space':
      'no puede empezar ni acabar con un punto o un espacio',
    'may not hold any of %{signs}': 'no puede contener %{signs}',
    'is longer than %{n} characters': 'supera los %{n} caracteres',
    '"%{name}" is not a kind of file that can be published. Use one of: %{formats}':
      '"%{name}" no es un tipo de archivo que se pueda publicar. Use uno de estos: %{formats}',
  },
};
