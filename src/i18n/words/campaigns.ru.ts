export default {
  words: {
    Campaigns: 'Кампании',
    campaign: 'кампания',
    'Budget (EUR)': 'Бюджет (EUR)',
    'Spent (EUR)': 'Потрачено (EUR)',
    'Operator name': 'Название оператора',
    'The first day on which it grants, in UTC.': 'Первый день начислений, по UTC.',
    'The last day on which it grants, in UTC.': 'Последний день начислений, по UTC.',
    'The End Date cannot be before the Start Date':
      'Дата окончания не может быть раньше даты начала',
    'Value per spin (EUR)': 'Стоимость спина (EUR)',
    'Charged to campaign': 'Отнесено на кампанию',
    'Monthly report': 'Месячный отчёт',
  },
  'promotion.otherOperator': 'Указан не тот оператор, что у кампании %{name}',
  'promotion.otherPromotion': 'Эта кампания Tom Horn отнесена на другую кампанию',
  'promotion.betLevel':
    'Стоимость уровня ставки знает только провайдер. Укажите стоимость спина в евро (spinValueEUR)',
  'promotion.noRate': 'У %{code} нет курса. Укажите стоимость спина в евро (spinValueEUR)',
  'promotion.changed': 'Кампания или курс только что изменились. Отправьте ещё раз',
  'promotion.notYet': 'Кампания %{name} ничего не начисляет до %{day}',
  'promotion.ended': 'Кампания %{name} ничего не начисляет после %{day}',
  'promotion.overBudget':
    'Это стоит %{cost} EUR, а в кампании %{name} из бюджета %{budget} EUR осталось только %{left} EUR. Ничего не начислено',
  'promotion.belowSpent': 'Бюджет кампании %{name} не может быть меньше потраченных %{spent} EUR',
  'promotion.stays':
    'В кампании %{name} есть начисления, поэтому удалить её нельзя. Задайте дату окончания',
  'promotion.keepsOperator':
    'В кампании %{name} есть начисления, поэтому её оператора изменить нельзя',
  'cancel.noChips': 'Бесплатные фишки отменить нельзя',
  'cancel.noRight': 'У вас нет права на отмену в %{provider}',
  'cancel.shared': 'В его кампании Tom Horn есть и игроки, не отнесённые на эту кампанию',
  'cancel.restored': 'Резервная копия была восстановлена до подтверждения отмены',
  'cancel.onItsWay': 'Оно уже отправляется и будет отменено после доставки',
  'cancel.underWay': 'Отмена уже выполняется',
};
