export default {
  conflict: {
    title: 'Otra persona modificó este registro (%{noun})',
    intro:
      'Guardó mientras usted editaba, así que sus cambios aún no se han guardado. Volverá al formulario con los cambios de ambos.',
    contested: 'Modificado por ambos: elija qué conservar',
    taken: 'Cambios de la otra persona, que se conservan',
    unseen:
      'No cambió ninguno de los valores que se ven aquí. Pudo ser una contraseña o un estado.',
    lapsed: '«%{field}» ya no se aplica, así que su cambio no se guardará.',
    dropped: { theirs: 'El valor de la otra persona', mine: 'Su valor' },
    original: 'Original',
    theirs: 'De la otra persona',
    mine: 'Mío',
    undecided: 'Queda %{smart_count} campo por elegir |||| Quedan %{smart_count} campos por elegir',
    merge: 'Seguir editando',
    merged: 'Los cambios de la otra persona ya están en el formulario. Revíselo y guarde de nuevo.',
    removed:
      'Alguien eliminó este registro (%{noun}), por lo que no se pudo guardar. Lo que escribió sigue aquí para que pueda copiarlo.',
  },
};
