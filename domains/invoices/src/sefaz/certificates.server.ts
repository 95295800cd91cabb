import { createPrivateKey, X509Certificate } from 'node:crypto';
import { notFound, pluralise, Refusal, refusal } from '@webgestor/contract';
import { formatDate, formatTaxId, toLocalTime } from '@webgestor/core';
import { excluded } from '@webgestor/database';
import { audit, canUseStore, handle, type Runtime } from '@webgestor/server';
import { allStores, requireStoreRow, type Store } from '@webgestor/stores/server';
import { holderOf } from './certificate-holder.server.ts';
import { sefazContract } from './sefaz.contract.ts';

/** In PEM. The holder's certificate comes first. */
export interface Identity {
  key: string;
  certificates: string[];
}

const unusable = (message: string, field = 'arquivo'): Refusal => refusal('bad-certificate', message, { field });

/** Certifiers still issue files with ciphers that Node's OpenSSL has dropped, so it cannot be what opens them. */
async function openPfx(bytes: Uint8Array, password: string): Promise<Identity> {
  const { asn1, pkcs12, pki, util } = (await import('node-forge')).default;
  function open() {
    const file = asn1.fromDer(Buffer.from(bytes).toString('binary'));
    try {
      return pkcs12.pkcs12FromAsn1(file, false, password);
    } catch (error) {
      if (String(error).includes('MAC')) throw error;
      // The file's MAC, its third part, has accepted the password. Under AES its accents must be given as UTF-8.
      return pkcs12.pkcs12FromAsn1(
        Object.assign(file, { value: file.value.slice(0, 2) }),
        false,
        util.encodeUtf8(password),
      );
    }
  }
  let bags;
  try {
    bags = open().safeContents.flatMap(({ safeBags }) => safeBags);
  } catch (error) {
    if (error instanceof Error && /password/i.test(error.message))
      throw unusable('A senha do certificado está errada.', 'senha');
    throw unusable('Este arquivo não é um certificado A1 (.pfx ou .p12).');
  }
  const privateKey = bags.find((bag) => bag.key)?.key;
  const key = privateKey && pki.privateKeyToPem(privateKey);
  const certificates = bags.flatMap(({ cert }) => (cert ? pki.certificateToPem(cert) : []));
  const own = key && certificates.find((pem) => new X509Certificate(pem).checkPrivateKey(createPrivateKey(key)));
  if (!own) throw unusable('O arquivo não traz a chave privada do certificado. Exporte-o de novo, com a chave.');
  return { key, certificates: [own, ...certificates.filter((pem) => pem !== own)] };
}

export const rootOf = (cnpj: string): string => cnpj.slice(0, 8);

export function expiredOn(end: Date, fuso: string): string {
  return `O certificado venceu em ${formatDate(toLocalTime(end, fuso).date)}. Envie o novo.`;
}

export async function requireIdentity(
  { database, clock, surroundings }: Runtime,
  { cnpj, fantasia, fuso }: Store,
): Promise<Identity> {
  const { valido_ate, segredo } = await database
    .selectFrom('certificados')
    .selectAll()
    .where('raiz', '=', rootOf(cnpj))
    .executeTakeFirstOrThrow(() => refusal('no-certificate', `${fantasia} não tem certificado digital cadastrado.`));
  if (valido_ate < clock()) throw refusal('certificate-expired', expiredOn(valido_ate, fuso));
  const opened = surroundings.vault.open(segredo);
  if (!opened)
    throw refusal('certificate-sealed', 'O certificado foi guardado com outro WEBGESTOR_SECRET. Envie-o de novo.');
  return JSON.parse(opened) as Identity;
}

const setCertificate = handle(sefazContract.setCertificate, async ({ arquivo, senha }, work) => {
  const { tx, actor, now, surroundings } = work;
  const identity = await openPfx(arquivo, senha);
  const certificate = new X509Certificate(identity.certificates[0]!);
  const holder = await holderOf(certificate);
  if (!holder) throw unusable('Este certificado não é de uma empresa (e-CNPJ).');
  const { titular, cnpj } = holder;
  const served = (await allStores(tx)).filter((store) => rootOf(store.cnpj) === rootOf(cnpj));
  const own = served.find(({ filial_id }) => canUseStore(actor, filial_id));
  if (!own) throw unusable(`O certificado é de ${titular} (${formatTaxId(cnpj)}), que não é uma das suas lojas.`);
  const valido_ate = new Date(certificate.validTo);
  if (valido_ate < now) throw unusable(expiredOn(valido_ate, own.fuso));

  await tx
    .insertInto('certificados')
    .values({ raiz: rootOf(cnpj), titular, valido_ate, segredo: surroundings.vault.seal(JSON.stringify(identity)) })
    .onConflict((conflict) => conflict.column('raiz').doUpdateSet(excluded('titular', 'valido_ate', 'segredo')))
    .execute();
  await audit(work, {
    action: 'alterar',
    entity: 'certificados',
    record: rootOf(cnpj),
    description: `Certificado de ${titular}`,
  });
  return { msg: `Certificado de ${titular} guardado para ${pluralise(served.length, 'loja')}.` };
});

const removeCertificate = handle(sefazContract.removeCertificate, async ({ filial_id }, work) => {
  const { raiz, titular } = await work.tx
    .deleteFrom('certificados')
    .where('raiz', '=', rootOf((await requireStoreRow(work.tx, filial_id)).cnpj))
    .returning(['raiz', 'titular'])
    .executeTakeFirstOrThrow(() => notFound('Esta loja não tem certificado.'));
  await audit(work, {
    action: 'excluir',
    entity: 'certificados',
    record: raiz,
    description: `Certificado de ${titular}`,
  });
  return { msg: 'Certificado removido.' };
});

export const certificateRoutes = [setCertificate, removeCertificate];
