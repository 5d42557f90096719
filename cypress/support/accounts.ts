export const ADMIN = { username: 'admin', password: 'Admin-pass-1' };

/** What an Admin types for someone else, who must then change it. */
export const GIVEN_PASSWORD = 'Given-pass-1';

export const OWN_PASSWORD = 'Own-pass-22';
