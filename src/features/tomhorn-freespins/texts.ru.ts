export default {
  tomHorn: {
    assign: 'Добавить игрока',
    campaign: 'Кампания',
    playersHint: 'ID игроков через запятую или по одному в строке',
    playersOf: 'Игроки кампании %{name}',
    noCampaigns: 'Подходящих будущих или текущих кампаний нет',
    sameForAll: 'Собственная кампания Tom Horn: все её игроки получают одно и то же',
  },
};
