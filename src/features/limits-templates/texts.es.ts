export default {
  limitsTemplates: {
    save: 'Guardar plantilla',
    add: 'Añadir límite',
    remove: 'Quitar límite',
    newLimit: 'Nuevo límite',
    empty: 'Esta plantilla aún no tiene límites',
    choose: 'Elija una mesa, un tipo de juego y una moneda para cargar los valores predeterminados',
    row: 'En la plantilla',
    newRow: 'En la plantilla, con importes nuevos',
    noRow: 'No está en la plantilla',
    rowsWithheld:
      'El servidor no envió los límites de esta plantilla, así que no se puede editar aquí',
  },
};
