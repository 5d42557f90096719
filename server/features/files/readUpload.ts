import type { FastifyRequest } from 'fastify';
import { fold, isBlank, type Problems, type Values } from '../../../core/values';
import { fileNameProblem } from '../../../domain/published/names';
import { readBody, type UploadedFile } from '../../http/body';
import { fieldError } from '../../refusal';
import { contentProblem } from '../../uploads/checkContent';

const isFilePart = (part: string) => /^files_\d+$/.test(part);

async function problemsOf(input: Values, files: UploadedFile[]): Promise<Problems> {
  const problems: Problems = {};
  for (const [part, value] of Object.entries(input)) {
    if (part === 'type' || part === 'directory' || isBlank(value)) continue;
    problems[part] = isFilePart(part)
      ? `The ${part} field must be a file with a name`
      : `There is no field "${part}"`;
  }
  const seen = new Set<string>();
  for (const { part, name, bytes } of files) {
    const problem = seen.has(fold(name))
      ? `"${name}" is in this upload twice`
      : (fileNameProblem(name) ?? (await contentProblem(name, bytes)));
    if (problem) problems[part] ??= problem;
    seen.add(fold(name));
  }
  if (files.length === 0) problems.files_0 ??= 'Choose at least one file';
  return problems;
}

/** The fields of an upload, and its files once every one has a sound name and content. */
export async function readUpload(request: FastifyRequest) {
  const { files: sent, ...body } = await readBody(request, { takesFile: isFilePart });
  // macOS sends accents as separate characters.
  const files = sent.map((file) => ({ ...file, name: file.name.normalize() }));
  const problems = await problemsOf(body.input, files);
  if (Object.keys(problems).length > 0) throw fieldError(problems);
  return { body, files };
}
