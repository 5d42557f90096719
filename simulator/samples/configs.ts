export const records = {
  config: [
    { key: 'betting_time_seconds', type: 2, value: { roulette: 20, baccarat: 15, blackjack: 12 } },
    { key: 'chat_max_length', type: 2, value: 200 },
    { key: 'lobby_banners', type: 1, value: ['images/banners/weekend-cashback.svg'] },
    { key: 'video_qualities', type: 1, value: ['low', 'medium', 'high'] },
    { key: 'maintenance_notice', type: 3, value: { enabled: false, text: 'Back at 06:00 UTC' } },
    { key: 'protocol_version', type: 3, value: '1.3', isEditable: false },
  ],
  'aggr-config': [
    { key: 'wallet_timeout_ms', value: 4000 },
    { key: 'rollback_retries', value: { attempts: 5, pauseSeconds: [1, 5, 30, 120] } },
    { key: 'demo_balance', value: { amount: 1000, currency: 'EUR' } },
    { key: 'paused_providers', value: ['mascot'] },
    { key: 'session_minutes', value: 240 },
  ],
};
