import { config } from 'zod';

/** The page's policy only allows style tags that carry this. */
export const cspNonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? '';

/** Tells the libraries that would otherwise break the policy. Call it before anything is parsed or drawn. */
export function followCsp(): void {
  // Mantine's scroll lock reads the nonce from where webpack would put it.
  Object.assign(globalThis, { __webpack_nonce__: cspNonce });
  config({ jitless: true });
}
