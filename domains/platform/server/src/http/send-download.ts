import { extname } from 'node:path';
import type { FastifyReply } from 'fastify';
import { Download } from './route.ts';

const MEDIA_TYPES: Record<string, string> = {
  '.pdf': 'application/pdf',
  '.xlsx': 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  '.csv': 'text/csv; charset=utf-8',
  '.zip': 'application/zip',
  '.wgbackup': 'application/gzip',
};

export function sendDownload(reply: FastifyReply, { name, body }: Download): FastifyReply {
  const isPdf = extname(name) === '.pdf';
  // The panel's policy would keep the browser's viewer from showing a PDF, and the panel from framing it.
  if (isPdf) reply.raw.setHeader('content-security-policy', "frame-ancestors 'self'");
  return reply
    .type(MEDIA_TYPES[extname(name)] ?? 'application/octet-stream')
    .header('content-disposition', `${isPdf ? 'inline' : 'attachment'}; filename="${name}"`)
    .send(body instanceof Uint8Array ? Buffer.from(body) : body);
}
