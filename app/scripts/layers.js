import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const DOMAINS = fileURLToPath(new URL('../../domains', import.meta.url));
const folders = [...readdirSync(DOMAINS), ...readdirSync(join(DOMAINS, 'platform')).map((name) => `platform/${name}`)];

/** By folder under `domains`, the `layer` in each package.json. A package uses only those with a lower one. */
export const LAYERS = new Map(
  folders
    .filter((folder) => existsSync(join(DOMAINS, folder, 'package.json')))
    .map((folder) => {
      const { layer } = JSON.parse(readFileSync(join(DOMAINS, folder, 'package.json'), 'utf8'));
      if (!layer) throw new Error(`domains/${folder}/package.json has no layer`);
      return [folder, layer];
    }),
);
