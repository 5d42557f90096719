import type { FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import type { Faults } from '../../../core/faults/fault';
import { readImage } from '../../../core/images';
import type { JsonSchema } from '../../../core/schema';
import { fold, isBlank, type Values } from '../../../core/values';
import { contentFault } from '../../../domain/faults';
import {
  FILE_TYPES,
  joinPath,
  POSTER_FOLDER,
  POSTER_PLACE,
} from '../../../domain/published/folders';
import { directoryProblem, fileNameProblem, tidyDirectory } from '../../../domain/published/names';
import type { Work } from '../../context';
import { defineOperation, type Preparing } from '../../engine/operation';
import { serverFault } from '../../faults';
import { readBody, type UploadedFile } from '../../http/body';
import { ERRORS, pageOperations } from '../../http/openapi';
import { fieldError } from '../../refusal';
import { defineInput, inputOf } from '../../store/input';
import { contentProblem } from '../../uploads/checkContent';
import { findPublished } from '../../uploads/lookup';
import { asPublished, planPublishing, type Publication } from './publishing';

const isFilePart = (part: string) => /^files_\d+$/.test(part);

async function problemsOf(input: Values, files: UploadedFile[]): Promise<Faults> {
  const problems: Faults = {};
  for (const [part, value] of Object.entries(input)) {
    if (part === 'type' || part === 'directory' || isBlank(value)) continue;
    problems[part] = isFilePart(part)
      ? contentFault('upload.unnamed', { part })
      : serverFault('body.strayField', { name: part });
  }
  const seen = new Set<string>();
  for (const { part, name, bytes } of files) {
    const problem = seen.has(fold(name))
      ? contentFault('upload.twice', { name })
      : (fileNameProblem(name) ?? (await contentProblem(name, bytes)));
    if (problem) problems[part] ??= problem;
    seen.add(fold(name));
  }
  if (files.length === 0) problems.files_0 ??= contentFault('upload.none');
  return problems;
}

/** The fields of an upload, and its files once every one has a sound name and content. */
async function readUpload(request: FastifyRequest) {
  const { files: sent, ...body } = await readBody(request, { takesFile: isFilePart });
  // macOS sends accents as separate characters.
  const files = sent.map((file) => ({ ...file, name: file.name.normalize() }));
  const problems = await problemsOf(body.input, files);
  if (Object.keys(problems).length > 0) throw fieldError(problems);
  return { body, files };
}

const place = defineInput({
  schema: Type.Object({
    type: Type.Unsafe<string>({ type: 'string', enum: FILE_TYPES }),
    directory: Type.Optional(Type.String()),
  }),
  fields: { directory: { tidy: tidyDirectory } },
  rules: [({ directory = '' }) => ({ directory: directoryProblem(directory) })],
});

const Only = (value: string) => Type.Optional(Type.Unsafe({ type: 'string', enum: [value] }));

const posterPlace = inputOf({
  type: Only(POSTER_PLACE.type),
  directory: Only(POSTER_PLACE.directory),
});

/** The upload comes before the config's Save, so it must not replace the poster that is live. */
async function freeName(work: Work, name: string, blob: string): Promise<string> {
  const taken = await findPublished(work, joinPath(POSTER_FOLDER, name));
  return !taken || taken.blob === blob ? name : name.replace(/\.[^.]+$/, `-${blob.slice(0, 12)}$&`);
}

const FILE_PART = { type: 'string', format: 'binary', description: 'Or any other files_N.' };

const uploading = (pages: string[], summary: string, fields: JsonSchema, answer: object) => ({
  ...pageOperations('Files', pages, ['create', 'edit'])(summary, {
    consumes: ['multipart/form-data'],
    body: { ...fields, properties: { ...fields.properties, files_0: FILE_PART } },
    response: { 200: { type: 'object', properties: answer }, ...ERRORS },
  }),
  action: 'upload',
  isLong: true as const,
  async prepare(read: Preparing, { files }: { files: Publication[] }) {
    read.progress.expect(files.length);
    for (const { blob } of files) {
      await read.keep(await read.upload(blob));
      read.progress.advance();
    }
  },
});

export default [
  defineOperation({
    ...uploading(['/files'], 'Publish files, all or none', place.schema, {
      items: { type: 'array', items: { type: 'object' } },
    }),
    name: 'files.upload',
    http: 'POST /files',
    async fromRequest(request, upload) {
      const { body, files } = await readUpload(request);
      const { type, directory } = place.check(body);
      const pathOf = (name: string) => joinPath(type, directory?.normalize(), name);
      return {
        files: files.map(({ name, bytes }) => ({
          path: pathOf(name),
          blob: upload(bytes),
          size: bytes.length,
        })),
      };
    },
    plan: async (read, { files }) => ({
      changes: await planPublishing(read, files),
      async answer(work) {
        const items = [];
        for (const { path } of files) items.push(await findPublished(work, path));
        return { items: items.flatMap((record) => (record ? asPublished(record) : [])) };
      },
    }),
  }),

  defineOperation({
    ...uploading(
      ['/config', '/files'],
      'Publish a default poster, and answer its name',
      posterPlace.schema,
      { file: { type: 'string' } },
    ),
    name: 'files.upload-poster',
    covers: ['files'],
    // A rule on the config holds the save that names the poster.
    ruledAs: [],
    http: 'POST /files/default-poster',
    async fromRequest(request, upload): Promise<{ files: [Publication] }> {
      const { body, files } = await readUpload(request);
      posterPlace.check(body);
      const [poster, second] = files;
      if (!poster || second || !readImage(poster.bytes))
        throw fieldError({
          [(second ?? poster)?.part ?? 'files_1']: contentFault('upload.onePoster'),
        });
      return {
        files: [{ path: poster.name, blob: upload(poster.bytes), size: poster.bytes.length }],
      };
    },
    async plan(read, { files: [poster] }) {
      const file = await freeName(read, poster.path, poster.blob);
      const changes = await planPublishing(read, [
        { ...poster, path: joinPath(POSTER_FOLDER, file) },
      ]);
      return { changes, answer: () => ({ file }) };
    },
  }),
];
