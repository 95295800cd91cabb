import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';

const IV_BYTES = 12;
const TAG_BYTES = 16;

/** Keeps credentials that must be read back, under the installation's secret. */
export interface Vault {
  seal(text: string): string;
  /** Null when it was sealed under another secret. */
  open(sealed: string): string | null;
  /** A code that only a holder of the secret can work out, and that is the same on every server. */
  codeFor(purpose: string): string;
}

export function createVault(secret: () => string): Vault {
  const keyFor = (purpose: string): Buffer => createHmac('sha256', secret()).update(purpose).digest();
  return {
    seal(text) {
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv('aes-256-gcm', keyFor('seal'), iv);
      return Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64');
    },
    open(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      const key = keyFor('seal');
      try {
        const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, IV_BYTES), {
          authTagLength: TAG_BYTES,
        });
        decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString();
      } catch {
        return null;
      }
    },
    codeFor: (purpose) => keyFor(`code ${purpose}`).toString('hex').slice(0, 16),
  };
}
