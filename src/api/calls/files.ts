import { asList, asText, isObject } from '../../../core/values';
import { POSTER_PLACE, type PublishedFile } from '../../../domain/published/folders';
import { readFolders } from '../../../domain/published/readFolders';
import { post, request, type Call } from '../http';
import { session } from '../session';
import { uploadUrl } from '../uploads';
import { formOf } from '../wireBody';

/** Reads the reply of `/file/types`: names, or records that have one. */
export const readTypes = (reply: unknown): string[] =>
  asList(isObject(reply) ? (reply.items ?? reply.types) : reply).map((type) =>
    asText(isObject(type) ? (type.name ?? type.type ?? type.id) : type),
  );

interface Upload {
  type: string;
  directory: string;
  files: File[];
}

/** No idempotency key: a repeat changes nothing, and a retry may have other files. */
const upload = (path: string, parts: Record<string, string | File>, call?: Call) =>
  post(path, formOf(parts), { ...call, idempotencyKey: undefined });

async function uploadPhoto(file: File) {
  const reply = await upload('/dealers/upload-photo', { file });
  return isObject(reply) && typeof reply.url === 'string' ? reply.url : '';
}

export const existing = {
  /** Null if the answer holds no folders. The page opens without sign-in too. */
  getFolders: async (_: void, call: Call) =>
    readFolders(await request('/files', { ...call, anonymous: !session.get() })) ?? null,
  getFileTypes: (_: void, call: Call) => request('/file/types', call).then(readTypes),
  uploadFiles({ files, ...place }: Upload, call: Call) {
    const parts = Object.fromEntries(files.map((file, index) => [`files_${index}`, file]));
    return upload('/files', { ...place, ...parts }, call);
  },
  /** Gives the stored file's name. */
  async uploadPoster(file: File) {
    const reply = await upload('/files/default-poster', { ...POSTER_PLACE, files_1: file });
    return isObject(reply) ? asText(reply.file).replace(/^.*\//, '') : '';
  },
  /** Gives what a dealer stores of it: here the whole address, with the bundled server its path. */
  async uploadPhoto(file: File) {
    const path = await uploadPhoto(file);
    return path && URL.canParse(uploadUrl(path)) ? uploadUrl(path) : path;
  },
};

export const bundled = {
  /** Uploads keep to `domain/published/names.ts`. */
  checksUploads: true,
  /** Roles with tables of their own can give a dealer only those. */
  scopesDealers: true,
  uploadPhoto,
  removeFile: ({ id, version }: PublishedFile, call: Call) =>
    request(`/files/${id}`, { ...call, method: 'DELETE', version }),
};
