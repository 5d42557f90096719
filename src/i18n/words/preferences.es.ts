export default {
  words: {
    'Shared filters': 'Filtros compartidos',
    Owner: 'Propietario',
  },
  'preference.full':
    'Puede guardar %{limit} elecciones, de %{size} kB en total. Elimine antes algunos filtros guardados',
  'savedFilter.form':
    'Un filtro guardado necesita un nombre de hasta %{limit} caracteres y una búsqueda de hasta %{size}',
  'savedFilter.secret': 'Un filtro guardado no puede contener el filtro secreto "%{name}"',
  'savedFilter.role': 'No puede compartir un filtro de esta lista con ese rol',
  'savedFilter.tooMany': 'Puede compartir como máximo %{limit} filtros',
  'savedFilter.missing': 'Este filtro ya no se comparte',
  'savedFilter.notOwn': 'Solo su propietario o un administrador puede dejar de compartir un filtro',
};
