import { defineConfig, mergeConfig } from 'vite';
import server from '../vite.server.config.ts';

const input = { main: 'bench/main.ts', baseline: 'bench/baseline.ts', probe: 'bench/probe.ts' };

export default mergeConfig(server, defineConfig({ build: { rolldownOptions: { input } } }));
