export default {
  welcome: {
    title: 'Bienvenida',
    loading: 'Cargando datos; se le redirigirá en breve…',
    none: 'Aún no hay una página de inicio para su rol.',
  },
};
