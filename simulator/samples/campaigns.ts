const inDays = (days: number) =>
  new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

export const records = {
  campaigns: [
    {
      name: 'Welcome back',
      operatorId: 1,
      budgetEUR: 250,
      startDate: inDays(-7),
      endDate: inDays(30),
    },
    { name: 'Noches doradas', operatorId: 5, budgetEUR: 100 },
    {
      name: 'Next month’s reload',
      operatorId: 1,
      budgetEUR: 5000,
      startDate: inDays(30),
      endDate: inDays(44),
    },
  ],
};
