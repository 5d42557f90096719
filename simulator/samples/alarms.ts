/** The engine's rounds last up to 40 seconds, so a stalled table can be told sooner than by default. */
export const records = { 'alarm-thresholds': [{ kind: 'stuck', seconds: 60 }] };
