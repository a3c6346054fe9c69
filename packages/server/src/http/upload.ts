import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { Endpoint } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { FastifyRequest } from 'fastify';

export async function readUpload(
  request: FastifyRequest,
  { uploadMegabytes = 0 }: Endpoint,
): Promise<{ name: string; content: Buffer }> {
  const noFile = () => {
    throw new ApiError(400, {
      code: 'invalid_input',
      message: t('Send the whole file as multipart/form-data, in the field "file".'),
    });
  };
  const limits = { fileSize: uploadMegabytes * 1e6, files: 1 };
  const part = (await request.file({ limits, throwFileSizeLimit: false }).catch(noFile)) ?? noFile();
  const content = await part.toBuffer().catch(noFile);
  if (!part.file.truncated) return { name: part.filename, content };
  throw new ApiError(413, {
    code: 'file_too_large',
    message: t('{filename} is larger than {uploadMegabytes} MB. Save a smaller copy.', {
      filename: part.filename,
      uploadMegabytes,
    }),
  });
}
