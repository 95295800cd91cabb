import { BlockList, isIP } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8, 'ipv4');
LOOPBACK.addAddress('::1', 'ipv6');

/** IIS, and some load balancers, forward an address with its port, which changes at each connection. */
const WITH_PORT = /^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/;

/**
 * The address that tells a caller from the others, given Fastify's `request.ip`. It is null on loopback, which may be
 * a proxy that does not say whom it forwards, and so everyone at once.
 */
export function callerAddress(ip = ''): string | null {
  // A zone, after `%`, is free text.
  const address = ip.replace(WITH_PORT, '$1$2').replace(/%.*/, '');
  const version = isIP(address);
  return version === 0 || LOOPBACK.check(address, version === 4 ? 'ipv4' : 'ipv6') ? null : address;
}
