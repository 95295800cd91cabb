import { PANEL_PREFIX, refusal } from '@webgestor/contract';
import { digest, handleInSteps, type Route, type Runtime, type Surroundings } from '@webgestor/server';
import type { NewStore } from '@webgestor/stores/contract';
import type { Network } from '@webgestor/stores/server';
import { hashConfirmed } from '../passwords/hashing.server.ts';
import { countAttempt } from '../sign-in/throttle.server.ts';
import { signUpContract } from './sign-up.contract.ts';

export interface Founding {
  network: Network;
  store: NewStore;
  administrator: { usuario: string; cpf: string; email: string };
  passwordHash: string;
}

/** It works once, because an installation takes only one network. */
const codeOf = ({ vault }: Surroundings): string => vault.codeFor('founding');

export function foundingLink(surroundings: Surroundings): string {
  return `${surroundings.origin}${PANEL_PREFIX}/auth/cadastrar?codigo=${codeOf(surroundings)}`;
}

export function foundingRoute(found: (runtime: Runtime, founding: Founding) => Promise<void>): Route {
  return handleInSteps(signUpContract.found, async (given, { runtime, address }) => {
    const { codigo, rede, fantasia, cnpj, estado, usuario, cpf, email } = given;
    await countAttempt(runtime, 'formsFromAddress', address);
    if (digest(codigo.toLowerCase()) !== digest(codeOf(runtime.surroundings))) {
      throw refusal('wrong-code', 'Este não é o código que o servidor mostrou ao iniciar.', {
        status: 403,
        field: 'codigo',
      });
    }
    const passwordHash = await hashConfirmed(given, runtime.surroundings);
    await found(runtime, {
      network: { rede, demonstracao: false },
      store: { fantasia, cnpj, estado },
      administrator: { usuario, cpf, email },
      passwordHash,
    });
    return { msg: 'A sua rede foi criada.' };
  });
}
