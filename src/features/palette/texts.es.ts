export default {
  palette: {
    open: 'Ir a…',
    title: 'Ir a una página o a un registro',
    placeholder: 'Escriba un nombre o un ID',
    results: 'Resultados',
    more: 'Más en %{page}',
    searching: 'Buscando…',
    count: '%{count} resultado |||| %{count} resultados',
    none: 'Sin coincidencias',
    failed: 'No se pudo buscar en %{what}: %{cause}',
    keys: { move: 'Mover', choose: 'Abrir' },
  },
};
