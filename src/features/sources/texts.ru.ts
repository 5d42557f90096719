export default {
  sources: {
    proxy: 'ID %{id}, порт %{port}',
    croupierInterface: 'Интерфейс дилера',
    noInterface: 'Нет',
  },
};
