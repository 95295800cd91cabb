import { describeFault } from '@webgestor/database';
import type { FastifyRequest, FastifyServerOptions } from 'fastify';
import { callerAddress } from './caller-address.ts';

export interface LogSettings {
  level?: string;
  stream: { write(line: string): void };
}

/** Fastify's own warnings quote the address that was asked for. */
const ADDRESS = /(?<=^|[\s":])\/(?!\/)\S*/g;

/**
 * A log that holds nothing that a caller sent. A query has CPFs and names, and a path may be the key to a file, so a
 * request is logged by its route as declared, and one that matches no route by its method alone.
 */
export function logOptions(settings: LogSettings): FastifyServerOptions['logger'] {
  return {
    ...settings,
    serializers: {
      req: ({ method, routeOptions, ip }: FastifyRequest) => ({
        method,
        url: routeOptions.url,
        remoteAddress: callerAddress(ip) ?? undefined,
      }),
    },
    hooks: {
      // An error's own message is what Fastify and its plugins log it under, and what the logger falls back on.
      logMethod([first, second], write) {
        if (typeof first === 'string') return write.call(this, first.replace(ADDRESS, '…'));
        const { err, ...fields } = (first instanceof Error ? { err: first } : first) as { err?: unknown };
        if (err === undefined) return write.call(this, fields, second);
        const { message, code } = Object(err) as { message?: unknown; code?: unknown };
        const title = second && second !== message ? second : 'failed';
        write.call(this, { ...fields, stack: describeFault(err), code }, title);
      },
    },
  };
}
