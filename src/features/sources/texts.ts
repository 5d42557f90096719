export default {
  sources: {
    proxy: 'ID %{id}, port %{port}',
    croupierInterface: 'Croupier interface',
    noInterface: 'N/A',
  },
};
