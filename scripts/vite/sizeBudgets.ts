import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

export interface Budget {
  name: string;
  /** Of gzipped JavaScript, in kB of 1,000 bytes. */
  maxKb: number;
  /** What loads on demand besides the entry: paths from the root, or virtual modules. */
  modules: string[];
}

type Chunk = Rolldown.OutputChunk;

function withImports(start: Chunk[], chunks: Chunk[]): Chunk[] {
  // A set's loop also visits what is added on the way.
  const loaded = new Set(start);
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded];
}

/** Scripts that the page loads from `public/`, which are no part of the bundle. */
function plainScripts(bundle: Rolldown.OutputBundle): string[] {
  const page = bundle['index.html'];
  const html = page?.type === 'asset' ? String(page.source) : '';
  return [...html.matchAll(/<script[^>]* src="\/([^"]+)"/g)]
    .flatMap(([, file]) => file ?? [])
    .filter((file) => !bundle[file]);
}

/** Prints how much JavaScript each budget's page downloads, and fails the build when it is over. */
export function sizeBudgets(budgets: Budget[]): Plugin {
  return {
    name: 'pitboss:size-budgets',
    apply: 'build',
    // The files as written, since Vite still adds to the chunks after they are rendered.
    async writeBundle({ dir = '' }, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entries = chunks.filter(({ isEntry }) => isEntry);
      const chunkOf = (module: string) => {
        const ids = [`\0${module}`, normalizePath(path.join(this.environment.config.root, module))];
        return (
          chunks.find(({ moduleIds }) => moduleIds.some((id) => ids.includes(id))) ??
          this.error(`A size budget names ${module}, which is not in the build`)
        );
      };

      const excesses: string[] = [];
      for (const { name, maxKb, modules } of budgets) {
        const loaded = withImports([...entries, ...modules.map(chunkOf)], chunks);
        let bytes = 0;
        for (const file of [...loaded.map(({ fileName }) => fileName), ...plainScripts(bundle)]) {
          bytes += gzipSync(await this.fs.readFile(path.join(dir, file))).length;
        }
        const figure = `${name}: ${(bytes / 1000).toFixed(1)} kB of gzipped JavaScript`;
        process.stdout.write(`${figure} (budget ${maxKb} kB)\n`);
        if (bytes > maxKb * 1000) excesses.push(`${figure} is over its budget of ${maxKb} kB`);
      }
      if (excesses.length > 0) this.error(excesses.join('\n'));
    },
  };
}
