export default {
  tomHorn: {
    assign: 'Добавить игрока',
    campaign: 'Кампания',
    playersHint: 'ID игроков через запятую или по одному в строке',
    playersOf: 'Игроки кампании %{name}',
    noCampaigns: 'Подходящих будущих или текущих кампаний нет',
    sameForAll: 'Кампания даёт всем игрокам одно и то же',
  },
};
