/** The page's security policy only allows style tags that carry this. */
export const cspNonce = globalThis.document?.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? '';
