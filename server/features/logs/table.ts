import type { TableSpec } from '../../db/tableSpec';

/** It has no references, because logs outlive the operators that they name. */
export const LOGS: TableSpec = {
  name: 'transaction_logs',
  columns: {
    id: 'text',
    timestamp: 'text',
    operatorId: 'integer',
    uid: 'text',
    userKey: 'text',
    roundId: 'text',
    transactionId: 'text',
    message: 'text',
    details: 'json',
  },
  primaryKey: ['id'],
  indexes: [
    ['operatorId', 'uid', 'timestamp'],
    ['operatorId', 'userKey', 'timestamp'],
    ['timestamp'],
  ],
};
