export default {
  sources: {
    proxy: 'ID %{id}, puerto %{port}',
    croupierInterface: 'Interfaz del crupier',
    noInterface: 'N/D',
  },
};
