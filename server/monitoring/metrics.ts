import { statfs } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import * as prometheus from 'prom-client';
import { version } from '../../package.json';
import type { Context, Gauge } from '../context';
import { OUTAGE_CAUSES, outageOf } from '../db/outages';
import { headOf } from '../engine/audit/chain';
import { countOf } from '../store/pages';
import { promptly } from './probes';

/** Those that belong to no feature. */
const SERVER_GAUGES: Gauge[] = [
  {
    name: 'audit_head',
    help: 'The number of the last audit entry. It never falls.',
    read: ({ database }) => headOf(database.reader),
  },
  {
    name: 'sign_in_alerts',
    help: 'Users with repeated failed sign-ins that no Admin has acknowledged.',
    read: ({ database }) => countOf(database.reader.selectFrom('sys_alerts')),
  },
  {
    name: 'data_free_bytes',
    help: 'Free space on the disk of the data folder.',
    async read({ settings }) {
      const { bavail, bsize } = await statfs(settings.dataDir);
      return bavail * bsize;
    },
  },
];

const SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30];

function measureRequests(app: FastifyInstance, registers: prometheus.Registry[]) {
  const durations = new prometheus.Histogram({
    name: 'pitboss_http_request_duration_seconds',
    help: 'Answered requests, and how long they took.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers,
  });
  const outages = new prometheus.Counter({
    name: 'pitboss_storage_errors_total',
    help: 'Requests that failed because of the database or a disk.',
    labelNames: ['cause'],
    registers,
  });
  const failures = new prometheus.Counter({
    name: 'pitboss_http_failures_total',
    help: 'Requests that were answered with 429 or a 5xx.',
    labelNames: ['status'],
    registers,
  });
  // An alert on an increase misses the first of a series that was not there before.
  for (const cause of OUTAGE_CAUSES) outages.inc({ cause }, 0);
  for (const status of ['429', '5xx']) failures.inc({ status }, 0);
  app.addHook('onResponse', (request, reply, done) => {
    // Only declared patterns: an address can hold a secret, and a caller could invent any number.
    const route = request.routeOptions.url;
    const method = route ? request.method : 'other';
    const labels = { method, route: route ?? 'none', status: reply.statusCode };
    durations.observe(labels, reply.elapsedTime / 1000);
    if (reply.statusCode === 429) failures.inc({ status: '429' });
    if (reply.statusCode >= 500) failures.inc({ status: '5xx' });
    done();
  });
  app.addHook('onError', (_request, _reply, error, done) => {
    const outage = outageOf(error);
    if (outage) outages.inc({ cause: outage.cause });
    done();
  });
}

/** A value that cannot be read is left out, so that neither 0 nor an old one passes for it. */
async function readGauges(context: Context, gauges: Gauge[]) {
  const registry = new prometheus.Registry();
  await Promise.all(
    gauges.map(async (gauge) => {
      const value = await promptly(gauge.read(context));
      if (value === undefined) return;
      const { name, help, label } = gauge;
      const metric = new prometheus.Gauge({
        name: `pitboss_${name}`,
        help,
        labelNames: label ? [label] : [],
        registers: [registry],
      });
      if (typeof value === 'number') metric.set(value);
      else for (const [key, each] of Object.entries(value)) metric.labels(key).set(each);
    }),
  );
  return registry;
}

/** Serves `/metrics`, and measures the routes that are added after it. */
export function addMetrics(app: FastifyInstance, context: Context, ofFeatures: Gauge[]): void {
  const registry = new prometheus.Registry();
  const registers = [registry];
  prometheus.collectDefaultMetrics({ register: registry });
  measureRequests(app, registers);
  new prometheus.Gauge({
    name: 'pitboss_build_info',
    help: 'The running release.',
    labelNames: ['version'],
    registers,
  }).set({ version }, 1);
  const databaseUp = new prometheus.Gauge({
    name: 'pitboss_database_up',
    help: '1 if the database answers.',
    registers,
  });

  app.get('/metrics', { config: { access: 'metrics' } }, async (_, reply) => {
    const [head, current] = await Promise.all([
      promptly(headOf(context.database.reader)),
      readGauges(context, [...SERVER_GAUGES, ...ofFeatures]),
    ]);
    databaseUp.set(head === undefined ? 0 : 1);
    reply.type(registry.contentType);
    return prometheus.Registry.merge([registry, current]).metrics();
  });
}
