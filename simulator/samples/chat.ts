export const records = {
  'saved-replies': Object.entries({
    'Checking a bet': 'We are checking that bet now. Please stay at the table for a moment.',
    'Comprobando una apuesta': 'Estamos comprobando esa apuesta. Espere un momento, por favor.',
    'Keep it friendly': 'Please keep the chat friendly for the dealer and the other players.',
    'Payments and accounts': 'Your casino’s support can help with payments and your account.',
    'Table limits': 'The limits of this table are shown beside its name, at the top of the game.',
    'Taking a break': 'You can set limits or take a break at any time in your casino account.',
  }).map(([name, message]) => ({ name, message })),
};
